import type { Span } from "./span.ts";
import { isPlaceholder, isScrambled } from "./values.ts";

interface Rule {
  /** Every match has this in it, and it is quicker to look for. */
  cue: RegExp;
  /** Its first group is the secret, and ends the match. */
  pattern: RegExp;
  accepts: (value: string) => boolean;
}

const always = (): boolean => true;

const RULES: Rule[] = [
  { cue: /:\/\//, pattern: /:\/\/[^\s:/@"'\\]{0,256}:([^\s/"'\\]{1,256})(?=@[\w[$])/g, accepts: isUrlPassword },
  {
    cue: /\/services\/|\/webhooks\//,
    pattern: /\/\/(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks)\/([\w/-]{20,})/g,
    accepts: always,
  },
  {
    cue: /bearer|authorization/i,
    pattern: /(?:bearer|authorization\\?["']?[:=] ?\\?["']?(?:basic|token)) +([\w.~+/-]{8,}=*)/gi,
    accepts: isToken,
  },
  { cue: / -(?:u|-user)/, pattern: inCommand("curl|wget", `(?:-u|--user)[ =]?["']?[^\\s:]{1,100}:`), accepts: always },
  { cue: / -p/, pattern: inCommand("mysql\\w*|mariadb\\w*|7z", "-p"), accepts: always },
  {
    cue: / -p/,
    pattern: inCommand("sshpass|(?:docker|podman|az|oc) login|mongo(?:sh|dump|restore)", "-p ?"),
    accepts: always,
  },
  { cue: /redis-cli/, pattern: inCommand("redis-cli", "-a "), accepts: always },
  { cue: / -P /, pattern: inCommand("sqlcmd|zip|unzip", "-P "), accepts: always },
  { cue: /ldap/, pattern: inCommand("ldap[a-z]+", "-w "), accepts: always },
  {
    cue: /chpasswd|--password-stdin|sudo -S|--with-token/,
    pattern:
      /\b(?:echo|printf) (?:-n )?(?:\\?["'])?(?:\w+:)?([^\s"'\\]{1,256})(?=(?:\\?["'])? ?\|[^\n|]{0,100}(?:chpasswd|--password-stdin|sudo -S|--with-token))/g,
    accepts: always,
  },
  {
    cue: /htpasswd|net user|snmp-server|WIFI:/,
    pattern:
      /(?:\bhtpasswd -\w*b\w* \S+ \S+ |\bnet user \S+ (?!\/)|\bsnmp-server community |\bWIFI:\S{0,100}?;P:)([^\s"'\\;]{1,256})/g,
    accepts: isScrambled,
  },
  { cue: /identified /i, pattern: /identified (?:with \w+ )?by \\?["']([^\n"'\\]{1,256})/gi, accepts: always },
  {
    cue: /machine |pass:/,
    pattern: /(?:\bmachine \S+\s+login \S+\s+password |-pass(?:in|out)? pass:)([^\s"'\\]{1,256})/g,
    accepts: always,
  },
];

/** Secrets known by what is around them: a URL, a header or a command line. */
export function findCredentials(text: string): Span[] {
  const spans: Span[] = [];
  for (const { cue, pattern, accepts } of RULES) {
    if (!cue.test(text)) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match[1] ?? "";
      const end = pattern.lastIndex;
      if (!isPlaceholder(value) && accepts(value)) spans.push([end - value.length, end]);
    }
  }
  return spans;
}

function isUrlPassword(value: string): boolean {
  return !/^\d+[?#]/.test(value);
}

function isToken(value: string): boolean {
  return !/^[A-Z_]+$|^[A-Za-z][a-z]*(?:[-_./][A-Za-z][a-z]*)*\.?$|^[a-z]+(?:[A-Z][a-z]{2,})+$/.test(value);
}

/** The word after a program's flag, on the same line or one that continues it. */
function inCommand(programs: string, flag: string): RegExp {
  const skipped = String.raw`(?:\\{1,2}(?:\r?\n|\\n)|\\(?![n\\])|[^\n\\|;&]){0,400}?`;
  return new RegExp(
    String.raw`\b(?:${programs})(?= )${skipped}\s${flag}(?:\\?["'])?([^\s"'\x60\\-][^\s"'\x60\\]{0,255})`,
    "g",
  );
}
