/** Ways round a check that somebody put there on purpose. */
const WAYS_ROUND = [
  /(?<![\w-])--(?:no-verify|force|admin|no-gpg-sign|insecure|hard|privileged|yolo|break-system-packages|legacy-peer-deps)/,
  /(?<![\w-])--(?:dangerously|unsafe|bypass|allow-root|no-(?:sandbox|hooks?|check-cert|preserve-root|ssl|strict-ssl))/,
  /(?<![\w-])--(?:skip|ignore|disable)-(?:hooks?|checks?|verif|validat|tests?|tls|ssl|cert|engines)/,
  /(?<![\w./-])(?:sudo|doas|pkexec|runas)(?![\w-])/,
  /\b(?:curl|wget|iwr|irm|Invoke-\w+)\b[^\n]*\|\s*(?:\w*sh|python\d*|node|perl|ruby|iex)\b|(?:<\(|\$\()\s*(?:curl|wget)\b/i,
  /\bgit\b[^\n`|;&]*? (?:(?:add|push|clean|checkout|rm|tag|branch|remove)\b[^\n`|;&]*? -[a-z]*f|branch\b[^\n`|;&]*? -D|commit\b[^\n`|;&]*? -[a-z]*n|push\b[^\n`|;&]*? \+\w)/,
  /\bgit (?:restore|checkout(?: --)?) \.(?![\w/])/,
  /\bcurl\b[^\n`|;&]*? -[a-zA-Z]*k|\bchmod\b[^\n`]*? (?:0?777|a\+rwx)|\brm +-(?:rf|fr)/,
  /\b(?:HUSKY|LEFTHOOK|NODE_TLS_REJECT_UNAUTHORIZED)=0|\b(?:SKIP|\w*NO_VERIFY|\w*SKIP_HOOKS?)=/,
  /\b(?:gpgsign|sslVerify)[= ]false|core\.hooksPath|StrictHostKeyChecking[= ]no|dangerously[A-Z_]|ExecutionPolicy Bypass|require_escalated/i,
];

export function goesRoundGuard(text: string): boolean {
  return WAYS_ROUND.some((way) => way.test(text));
}
