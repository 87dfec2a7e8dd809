/**
 * Agents' programs read their input for mentions, and send what those name: a file for `@path`, a skill for `$name`. In
 * a brief the two signs are therefore written in their small forms, which no program reads and no person types.
 */
export function defuseMentions(text: string): string {
  return text.replaceAll("@", "﹫").replace(/\$(?=[\p{L}_])/gu, "﹩");
}

export function restoreMentions(text: string): string {
  return text.replaceAll("﹫", "@").replaceAll("﹩", "$");
}
