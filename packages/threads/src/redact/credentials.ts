import type { Rule } from "./rules.ts";
import { isRandom, isScrambled, isTerm } from "./values.ts";

/** Addresses that let in whoever has them. */
export const IN_ADDRESSES: Rule[] = [
  [/:\/\//, /:\/\/[^\s:/@"'\\]{0,256}:([^\s/"'\\]{1,256})(?=@[\w[$])/g, (value) => !/^\d+[?#]/.test(value)],
  [/:\/\/[\w-]{16,256}@/, /:\/\/([\w-]{16,256})(?=@\w)/g, isOpaque],
  [/\/services\/|\/webhooks\//, /\/\/(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks)\/([\w/-]{20,})/g],
  [
    /:\/\//,
    /:\/\/(?![^\s"']{0,200}\/(?:blob|tree|commit|src)\/)(?:hooks?\.[\w.-]{1,80}|[^\s"'\\]{1,200}?\/[\w-]{0,20}(?:hook|invit|reset|magic|verify|confirm|token|secret|ical)[\w-]{0,12})\/(?:[\w@.-]{1,80}\/){0,4}?([\w=-]{12,256})(?![\w=.-]\w)/gi,
    isOpaque,
  ],
  [
    /webhook|hook url/i,
    /\b(?:webhook|hook url)(?: [\w'’-]+){0,5}?(?: is|:| ?=) ?["'<`]?https?:\/\/[^\s"'\\]{1,200}\/([\w=-]{12,256})(?![\w=./-]\w)/gi,
    isOpaque,
  ],
  // A key as the whole path of an API.
  [/\/v\d\//, /:\/\/[\w.-]{1,100}\/v\d\/([\w-]{20,256})(?![\w./-]\w)/g, isOpaque],
];

/** Headers, cookies, and parts of an address that may stand alone. */
export const IN_REQUESTS: Rule[] = [
  // Drivers whose addresses have no scheme before the login.
  [/@tcp\(|jdbc:oracle/, /(?:\b\w{1,60}:(?=[^\s"'\\:]{1,256}@tcp\()|jdbc:oracle:\w+:\w+\/)([^\s"'\\]{1,256})(?=@)/g],
  [/\/bot\d/, /\/bot\d{5,12}:([\w-]{20,})/g],
  [
    /[?&;][\w-]{1,20}=/,
    /(?:[?&]|&amp;)(?:[\w-]{0,12}signature|sig|key|code|otp|ticket|session|sid|jwt|app_?id|auth|access)=([\w%+/=.~-]{8,2048})/gi,
    isOpaque,
  ],
  [
    /bearer|authorization/i,
    /(?:bearer|authorization\\?["']?[:=] ?\\?["']?(?:basic|token|apikey|bot)) +([\w.~+/-]{8,}=*)/gi,
    isToken,
  ],
  [
    /cookie| -b /i,
    /=(?<=(?:cookie\\?["']?: ?|\bcurl [^\n]{0,200}(?:-b|--cookie) |\bcurl (?:-b|--cookie) )\\?["']?(?:[\w.-]{1,40}=[^\s;]{0,400}; ?){0,12}[\w.-]{1,40}=)([^\s"'`\\;,<>(){}[\]]{8,2048})/gi,
    isScrambled,
  ],
  // A browser's exported cookies, as JSON or as cookies.txt. Any of them may be the login, whatever its name.
  [
    /httpOnly|sameSite/i,
    /\bvalue\\?["']?: ?\\?["'](?:(?<=(?:httpOnly|sameSite)[^{}]{1,600})|(?=[^{}]{1,4600}?(?:httpOnly|sameSite)))((?:[^\s"'\\]|\\"(?![\s,}\\])){8,4096})/gi,
    isScrambled,
  ],
  [
    /(?:TRUE|FALSE)\s+\//,
    /\s(?:TRUE|FALSE)\s+\/\S*\s+(?:TRUE|FALSE)\s+\d+\s+\S+[ \t]+([^\s"\\]{8,4096})/g,
    isScrambled,
  ],
];

/** A password that follows a flag. */
export const AFTER_FLAGS: Rule[] = [
  [/ -(?:u|-user|a |-auth)/, inCommand("curl|wget|https?", `(?:-u|--user|-a|--auth)[ =]?["']?[^\\s:/]{1,100}:(?!//)`)],
  [/ -p/, inCommand("mysql\\w*|mariadb\\w*|7z|rar|unrar", "-p")],
  [
    / -p/,
    inCommand(
      "sshpass|[a-z]+-keychain|(?:docker|podman|az|oc|cf|registry) login|mongo(?:sh|dump|restore)?|cqlsh",
      "-p ?",
    ),
  ],
  [/redis-cli/, inCommand("redis-cli", "-a ")],
  [/ -P /, inCommand("sqlcmd|zip|unzip", "-P ")],
  [/ldap/, inCommand("ldap[a-z]+", "-w ")],
  // Whatever the program, this flag after a user's name is their password.
  [
    / -[pP] /,
    inCommand("(?<= -)[uU] [\\w.@-]{1,60}", "-[pP] "),
    (value) => isScrambled(value) && !/[:/]/.test(value) && !isTerm(value),
  ],
  [/openssl/, inCommand("openssl", "-k ")],
  [/ssh-keygen/, inCommand("ssh-keygen", "-[NP] ")],
  [/secret set/, inCommand("gh secret set", "(?:--body|-b) ")],
];

/** Other command lines, and the files in which programs keep a login. */
export const IN_COMMANDS: Rule[] = [
  [/freerdp/, inCommand("[a-z]*freerdp\\d?", "/p:")],
  [/nmcli/, inCommand("nmcli", "(?:password|wifi-sec\\.psk) ")],
  [
    /\|[^\n|]{0,100}(?:chpasswd|-stdin|sudo -S|--with-token)/,
    /\b(?:echo|printf) (?:-n )?(?:\\?["'])?(?:\w+:)?([^\s"'\\]{1,256})(?=(?:\\?["'])? ?\|[^\n|]{0,100}(?:chpasswd|--password-stdin|sudo -S|--with-token))/g,
  ],
  [
    /htpasswd|net use|snmp-se|WIFI:|vault l|lftp -| -U |add_user/,
    /(?:\bhtpasswd -\w*b\w* \S+ \S+ |\bnet user \S+ (?!\/)|\bnet use [^\n]{1,200}? \/user:\S+ | -U ["']?\w+%|\blftp -u \w+,|\badd_user \S+ |\bvault login |\bsnmp-server community |\bWIFI:\S{0,100}?;P:)([^\s"'\\;]{1,256})/g,
    isScrambled,
  ],
  [
    /login\(|auth ?=/,
    /\b(?:login\(|auth ?= ?\()\\?["'][^"'\\\n]{1,100}\\?["'], ?\\?["']([^"'\\\n]{1,256})/g,
    isScrambled,
  ],
  [/sqlplus/, /\bsqlplus (?:-\w+ )?\w+\/([^\s"'\\@]{1,256})/g],
  [
    /identified |SecureString /i,
    /(?:identified (?<!\b(?:is|are|was|be) identified )(?:with \w+ )?by|ConvertTo-SecureString(?: -String)?) \\?["']([^\n"'\\]{1,256})/gi,
  ],
  [
    /login |pass:|key-data/,
    /(?:\b(?:machine \S+|default)\s+login [^\s\\]+\s+password |-pass(?:in|out)? pass:|-key-data: )([^\s"'\\]{1,8192})/g,
  ],
  // A variable that is set to something random, whatever it is called.
  [
    /=\\?["']?[A-Za-z\d]{24}|set -g?x |setx /,
    /(?:(?<=^|[\s"→])[A-Z][A-Z\d_]{2,60}=|\bset(?: -g?x|x) [A-Z\d_]{3,60} )(?<!(?:_ID|SHA\d*|HASH|MD5|COMMIT|HEAD|BASE|REF|REV|TAG|SUM|DIGEST|VERSION|PUBLIC\w*|CID|ADDRESS).)\\?["']?([A-Za-z\d]{24,256})(?![\w./:-])/g,
    (value) => isRandom(value) && !/^[\da-f]{40}$/.test(value),
  ],
  // A line of .pgpass: host, port, database, user and password.
  [
    /:(?:\d{4,5}|\*):[a-z_*]/i,
    /(?<![\w.:/*-])(?:[\w.-]{1,100}|\*):(?:\d{4,5}|\*):(?:[a-z_][\w-]*|\*):(?:[a-z_][\w.@-]*|\*):([^\s"'\\:`]{4,256})(?![^\s"'\\`])/gi,
  ],
];

function isToken(value: string): boolean {
  return !/^[A-Z_]+$|^[A-Za-z][a-z]*(?:[-_./][A-Za-z][a-z]*)*\.?$|^[a-z]+(?:[A-Z][a-z]{2,})+$/.test(value);
}

/** Whether a part of an address is no name, slug or number. A UUID counts. */
function isOpaque(value: string): boolean {
  return /\d[a-z]|[a-z]\d.*[a-z]/i.test(value) && (!isTerm(value) || /\d[a-z].*\d[a-z].*\d/i.test(value));
}

/** The word after a program's flag, on the same line or one that continues it. */
function inCommand(programs: string, flag: string): RegExp {
  const skipped = String.raw`(?:\\{1,2}\r?\n|\\(?!\\)|[^\n\\|;&]){0,400}?`;
  return new RegExp(
    String.raw`\b(?:${programs})(?= )${skipped}\s${flag}(?:\\?["'])?([^\s"'\x60\\-][^\s"'\x60\\]{0,255})`,
    "g",
  );
}
