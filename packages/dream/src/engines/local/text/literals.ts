// A literal is quoted text or inline code. Masking moves its ASCII characters into the private use area, one for one,
// so that it becomes a single word that no pattern can see into, and offsets into the text stay the same.
const OFFSET = 0xe000;
const LITERAL =
  /`[^`\n]{1,300}`|"[^"\n]{1,600}"|(?<![\p{L}\p{N}])'(?=\S)(?:[^'\n]|(?<=\p{L})'(?=\p{L})){1,200}(?<=\S)'(?![\p{L}\p{N}])/gu;

const MASKED_CHARACTERS = /[\ue020-\ue07e]/g;

export function mask(text: string): string {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”„«»]/g, '"');
  return straight.replace(LITERAL, (literal) => {
    // A full stop or comma inside a closing quotation mark belongs to the sentence.
    const [, inside = literal, stop = ""] = /^(".*\p{L})([.,])"$/u.exec(literal) ?? [];
    const whole = stop ? `${inside}"` : inside;
    return whole.replace(/[ -~]/g, (character) => String.fromCharCode(OFFSET + character.charCodeAt(0))) + stop;
  });
}

export function unmask(text: string): string {
  return text.replace(MASKED_CHARACTERS, (character) => String.fromCharCode(character.charCodeAt(0) - OFFSET));
}

export function hasLiteral(text: string): boolean {
  return text.search(MASKED_CHARACTERS) !== -1;
}
