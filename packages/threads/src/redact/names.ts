import { matchesOf } from "./span.ts";

/** A `password` may be any text, a `key` is one word, and a `token` is a name that often means something else. */
export type Strength = "password" | "key" | "token";

/** A name that says that the value beside it is secret. */
export interface SecretName {
  text: string;
  start: number;
  end: number;
  strength: Strength;
}

const LATIN = {
  password:
    "pass ?(?:word|phrase|code)|security (?:question|answer)|passw(?:d|ort)|passord(?:et)?|kennwort|contrase[ñn]a|mot de passe|\\bmdp|clave del? (?:wi-?fi|acceso|correo|banco|router)|senha|palavra-passe|wachtwoord|lösenord(?:et)?|" +
    "adgangskoden?|salasana(?:ni)?|has[łl]o|heslo|geslo|lozinka|jelszó|[şs]ifre(?:m|si)?|\\bparol[aă]|contrasenya|kata (?:sandi|laluan)|nenosiri|mật khẩu|bindpw|rootpw",
  key: "secret|_salt|_pepper|(?:t?otp|2fa|mfa) seed|schlüssel|geheimnis|(?:clave|chave|chiave|clé|klucz)(?: (?:de |d.)?api)?|sleutel|nyckeln?|anahtarı?|jeton",
};
const OTHER_SCRIPTS = {
  password:
    "парол[ьяа]|κωδικός(?: πρόσβασης)?|סיסמה|كلمة (?:المرور|السر)|رمز عبور|पासवर्ड|পাসওয়ার্ড|รหัสผ่าน|密[码碼]|口令|パスワード|暗証番号|비밀번호|비번|암호",
  key: "ключ(?: api)?|токен|секрет|密[钥鑰]|秘钥|令牌|キー|api ?키|トークン|토큰",
};
/** Words that say what they name only with what stands before them. */
const VAGUE_WORDS =
  "credentials?|\\bcreds|authident|(?:pass|pwd?|psk|token|key|auth|cookie|sess(?:ion)?id|\\bpin)(?:(?<=key)(?=s\\b)|(?![a-z](?:[a-z]{0,2}|[a-z]{10,})\\b))";
const LATIN_CUE = new RegExp(`(${LATIN.password})|(${LATIN.key})|${VAGUE_WORDS}`, "gi");
/** It is slow to compile, so it is run only on a text that needs it. */
const OTHER_CUE = new RegExp(`(${OTHER_SCRIPTS.password})|(${OTHER_SCRIPTS.key})`, "gi");
const OTHER_SCRIPT = /[\u0370-\u0e7f\u3040-\ud7af]/;

const PASSWORD =
  /(?:[_.]|--)(?:pass|pwd?|psk)$|(?:(?:require|store|key)|(?:wi-?fi|admin|sudo|root|ssh|ftp|vpn|\bmy) )pass$/i;
const CAMEL_PASSWORD = /[a-z](?:Pass|Pwd)$|^(?:[Pp]wd?|PW|PIN|psk)$|[A-Z]{2}(?:PWD)$/;
const KEY =
  /(?:(?:api|access|secret|private|signing|encryption|master|account|licen[cs]e|subscription|admin|service|deploy|auth|shared)[ _-]?key|(?:auth|access|refresh|api|bot|session)[ _-]?token)$/i;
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
  const cues = matchesOf(LATIN_CUE, text).concat(OTHER_SCRIPT.test(text) ? matchesOf(OTHER_CUE, text) : []);
  for (const { 0: cue, 1: password, 2: key, index } of cues) {
    const cueEnd = index + cue.length;
    const suffix = /^(?:[A-Za-z0-9_]|-(?!>))*/.exec(text.slice(cueEnd, cueEnd + 16))?.[0] ?? "";
    const isPlural = /^s$/i.test(suffix) && !/^token$/i.test(cue);
    if (!isPlural && !QUALIFIER.test(suffix)) continue;
    const before = text.slice(Math.max(0, index - LONGEST_NAME), index);
    const lead = before.slice(before.search(/(?<![\w.-])[\w.-]*$/));
    const strength = password ? "password" : key ? "key" : strengthOf(lead + cue, before.slice(-16) + cue);
    // Tests pass, so the bare word names a value only where one is given to it.
    const isVerb =
      strength === "token" &&
      /^pass$/i.test(lead + cue) &&
      !/^\W{0,2}(?:[:=|]|,\S| is )/.test(text.slice(cueEnd, cueEnd + 8));
    if (!strength || isVerb) continue;
    const [start, end] = [index - lead.length, cueEnd + suffix.length];
    // `secrets` and `passwords` often name a folder or a topic.
    names.push({ text: lead + cue + suffix, start, end, strength: isPlural ? "token" : strength });
  }
  return names;
}

/** `phrase` is the name with the words before it, as in "API key". */
function strengthOf(name: string, phrase: string): Strength | null {
  if (PASSWORD.test(phrase) || CAMEL_PASSWORD.test(name)) return "password";
  if (KEY.test(phrase) || SESSION_COOKIE.test(name)) return "key";
  if (TOKEN.test(name) || PLAIN_KEY.test(name)) return "token";
  return /[a-z] key$/i.test(phrase) && !NOT_SECRET.test(phrase) ? "token" : null;
}
