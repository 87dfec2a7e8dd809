/** A `password` may be any text, a `key` is one word, and a `token` is a name that often means something else. */
export type Strength = "password" | "key" | "token";

/** A name that says that the value beside it is secret. */
export interface SecretName {
  text: string;
  start: number;
  end: number;
  strength: Strength;
}

const PASSWORD_WORDS =
  "pass ?(?:word|phrase|code)|security (?:question|answer)|passw(?:d|ort)|passord(?:et)?|kennwort|contrase[ñn]a|mot de passe|\\bmdp|clave del? (?:wi-?fi|acceso|correo|banco|router)|senha|palavra-passe|wachtwoord|lösenord(?:et)?|" +
  "adgangskoden?|salasana(?:ni)?|has[łl]o|heslo|geslo|lozinka|jelszó|[şs]ifre(?:m|si)?|\\bparol[aă]|contrasenya|" +
  "kata (?:sandi|laluan)|nenosiri|mật khẩu|парол[ьяа]|κωδικός(?: πρόσβασης)?|סיסמה|كلمة (?:المرور|السر)|رمز عبور|" +
  "पासवर्ड|পাসওয়ার্ড|รหัสผ่าน|密[码碼]|口令|パスワード|暗証番号|비밀번호|비번|암호";
const KEY_WORDS =
  "secret|(?:t?otp|2fa|mfa) seed|schlüssel|geheimnis|(?:clave|chave|chiave|clé|klucz|ключ)(?: (?:de |d.)?api)?|sleutel|nyckeln?|anahtarı?|jeton|токен|секрет|密[钥鑰]|秘钥|令牌|キー|api ?키|トークン|토큰";
const CUE = new RegExp(
  `${PASSWORD_WORDS}|${KEY_WORDS}|credentials?|\\bcreds|authident|_salt|_pepper|bindpw|rootpw|(?:pass|pwd?|psk|token|key|auth|cookie|sess(?:ion)?id|\\bpin)(?:(?<=key)(?=s\\b)|(?![a-z](?:[a-z]{0,2}|[a-z]{10,})\\b))`,
  "gi",
);
const PASSWORD = new RegExp(
  `(?:${PASSWORD_WORDS})$|(?:[_.]|--)(?:pass|pwd?|psk)$|(?:require|store|key)pass$|(?:bind|root)pw$|(?:wi-?fi|admin|sudo|root|ssh|ftp|vpn|\\bmy) pass$`,
  "i",
);
const CAMEL_PASSWORD = /[a-z](?:Pass|Pwd)$|^(?:[Pp]wd?|PW|PIN|psk)$|[A-Z]{2}(?:PWD)$/;
const KEY = new RegExp(
  `(?:${KEY_WORDS}|_salt|_pepper|(?:api|access|secret|private|signing|encryption|master|account|licen[cs]e|subscription|admin|service|deploy|auth|shared)[ _-]?key|(?:auth|access|refresh|api|bot|session)[ _-]?token)$`,
  "i",
);
const TOKEN = /token$|cookie$|credentials?$|^creds$|(?:^|[_.-])(?:auth|pass|pw)$|authident$/i;
/** As web frameworks spell it. `sessionId` and `session_id` mostly name a conversation. */
const SESSION_COOKIE = /^(?:sessionid|JSESSIONID|PHPSESSID)$/;
const PLAIN_KEY = /(?<!PUBLIC|CACHE|PRIMARY|FOREIGN|SORT|STORAGE)_KEY$/;
/** `DB_PASSWORD_PROD` holds a password, and `DB_PASSWORD_FILE` does not. */
const QUALIFIER =
  /^(?:[_-]?(?:\d{1,2}|base|base64|b64|value|plain(?:text)?|prod(?:uction)?|stag(?:e|ing)|dev|test|live|old|new|primary|secondary))?$/i;
const NOT_SECRET =
  /(?:public|cache|primary|foreign|sort|storage|idempotency|partition|object|row|map|query|ssh|host|gpg) key$/i;
const LONGEST_NAME = 48;

export function findNames(text: string): SecretName[] {
  const names: SecretName[] = [];
  CUE.lastIndex = 0;
  for (let match = CUE.exec(text); match; match = CUE.exec(text)) {
    const { 0: cue, index } = match;
    const cueEnd = index + cue.length;
    const suffix = /^(?:[A-Za-z0-9_]|-(?!>))*/.exec(text.slice(cueEnd, cueEnd + 16))?.[0] ?? "";
    const isPlural = /^s$/i.test(suffix) && !/^token$/i.test(cue);
    if (!isPlural && !QUALIFIER.test(suffix)) continue;
    const before = text.slice(Math.max(0, index - LONGEST_NAME), index).replace(/\\[nrt]/g, "  ");
    const lead = before.slice(before.search(/(?<![\w.-])[\w.-]*$/));
    const strength = strengthOf(lead + cue, before.slice(-16) + cue);
    if (!strength) continue;
    const [start, end] = [index - lead.length, cueEnd + suffix.length];
    // `secrets` and `passwords` often name a folder or a topic.
    names.push({ text: lead + cue + suffix, start, end, strength: isPlural ? "token" : strength });
  }
  return names;
}

/** `phrase` is the name with the words before it, as in "API key". */
function strengthOf(name: string, phrase: string): Strength | null {
  if (PASSWORD.test(name) || PASSWORD.test(phrase) || CAMEL_PASSWORD.test(name)) return "password";
  if (KEY.test(phrase) || SESSION_COOKIE.test(name)) return "key";
  if (TOKEN.test(name) || PLAIN_KEY.test(name)) return "token";
  return /[a-z] key$/i.test(phrase) && !NOT_SECRET.test(phrase) ? "token" : null;
}
