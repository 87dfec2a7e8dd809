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
  "pass ?(?:word|phrase|code)|passw(?:d|ort)|passord|kennwort|contrase[ñn]a|mot de passe|senha|wachtwoord|lösenord|" +
  "adgangskode|salasana|has[łl]o|heslo|jelszó|[şs]ifre|парол[ья]|密[码碼]|口令|パスワード|暗証番号|비밀번호|mật khẩu";
const KEY_WORDS =
  "secret|schlüssel|geheimnis|clave|chave|chiave|clé|jeton|ключ|токен|секрет|密[钥鑰]|秘钥|令牌|キー|トークン|토큰";
const CUE = new RegExp(
  `${PASSWORD_WORDS}|${KEY_WORDS}|credentials?|(?:pass|pwd?|psk|token|key|auth|cookie|\\bpin)(?![a-z](?:[a-z]{0,2}|[a-z]{10,})\\b)`,
  "gi",
);
const PASSWORD = new RegExp(`(?:${PASSWORD_WORDS})$|(?:[_.]|--)(?:pass|pwd?|psk)$|requirepass$`, "i");
const CAMEL_PASSWORD = /[a-z](?:Pass|Pwd)$|^(?:[Pp]wd|PIN|psk)$|[A-Z]{2}(?:PWD)$/;
const KEY = new RegExp(
  `(?:${KEY_WORDS}|(?:api|access|secret|private|signing|encryption|master|account|licen[cs]e|subscription|admin|service|deploy|auth)[ _-]?key|(?:auth|access|refresh|api|bot|session)[ _-]?token)$`,
  "i",
);
const TOKEN = /token$|cookie$|credentials?$|(?:^|[_.-])(?:auth|pass|pw)$/i;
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
    const suffix = /^[A-Za-z0-9_-]*/.exec(text.slice(cueEnd, cueEnd + 16))?.[0] ?? "";
    if (!QUALIFIER.test(suffix)) continue;
    const before = text.slice(Math.max(0, index - LONGEST_NAME), index).replace(/\\[nrt]/g, "  ");
    const lead = before.slice(before.search(/(?<![\w.-])[\w.-]*$/));
    const strength = strengthOf(lead + cue, before.slice(-16) + cue);
    if (strength)
      names.push({ text: lead + cue + suffix, start: index - lead.length, end: cueEnd + suffix.length, strength });
  }
  return names;
}

/** `phrase` is the name with the words before it, as in "API key". */
function strengthOf(name: string, phrase: string): Strength | null {
  if (PASSWORD.test(name) || CAMEL_PASSWORD.test(name)) return "password";
  if (KEY.test(phrase)) return "key";
  if (TOKEN.test(name) || PLAIN_KEY.test(name)) return "token";
  return /[a-z] key$/i.test(phrase) && !NOT_SECRET.test(phrase) ? "token" : null;
}
