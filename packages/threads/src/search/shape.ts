import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** A repeat is spelt out up to this count, which keeps ripgrep's automaton small. */
const MAX_REPEAT = 64;
const ANYTHING = "[\\x00-\\xff]*";

/**
 * The regex as ripgrep must be given it to find, in a file's raw bytes, every match that it has in a field. It finds more
 * than those, since anchors and look-arounds are left out. Null if it cannot be worked out.
 */
export function renderShape(regex: RegExp): string | null {
  try {
    const { source, unicode, flags } = regex;
    const { alternatives } = new RegExpParser().parsePattern(source, 0, source.length, { unicode });
    return ofAlternatives(alternatives, flags);
  } catch {
    return null;
  }
}

/** Every character up to `end`, in order. */
export function charactersBelow(end: number): string {
  const codes = new Uint16Array(end);
  for (let code = 0; code < end; code++) codes[code] = code;
  return Buffer.from(codes.buffer).toString("utf16le");
}

export function renderBytes(bytes: Buffer): string {
  return bytes.toString("hex").replace(/../g, "\\x$&");
}

function ofAlternatives(alternatives: AST.Alternative[], flags: string): string {
  const sequences = alternatives.map(({ elements }) => elements.map((element) => ofElement(element, flags)).join(""));
  return `(?:${sequences.join("|")})`;
}

function ofElement(element: AST.Element, flags: string): string {
  switch (element.type) {
    case "Assertion":
      return "";
    case "Backreference":
      return ANYTHING;
    case "Group":
    case "CapturingGroup":
      // A group such as (?i:…) has rules of case of its own.
      return "modifiers" in element && element.modifiers ? ANYTHING : ofAlternatives(element.alternatives, flags);
    case "Quantifier": {
      const most = element.max > MAX_REPEAT ? "" : element.max;
      return `(?:${ofElement(element.element, flags)}){${Math.min(element.min, MAX_REPEAT)},${most}}`;
    }
    case "Character": {
      const code = element.value.toString(16).padStart(4, "0");
      return ofOneCharacter(new RegExp(flags.includes("u") ? `\\u{${code}}` : `\\u${code}`, flags));
    }
    default:
      return ofOneCharacter(new RegExp(element.raw, flags));
  }
}

/** Asks JavaScript which characters match, so that ripgrep's idea of case or of a class plays no part. */
function ofOneCharacter(character: RegExp): string {
  const ascii = Buffer.from(charactersBelow(0x80).match(character)?.join("") ?? "");
  const spellings = [
    ascii.length > 0 && `[${renderBytes(ascii)}]`,
    // CSV doubles quotes, and editors convert line breaks.
    ascii.includes('"') && '""',
    ascii.includes("\n") && "\\r\\n?",
    ofWide(character),
  ];
  return `(?:${spellings.filter(Boolean).join("|") || ANYTHING})`;
}

/** Beyond ASCII, a character is known only by its first byte. */
function ofWide(character: RegExp): string | null {
  const matched = charactersBelow(0x10000).slice(0x80).match(character)?.join("") ?? "";
  // Outside Unicode mode, this is half of a character.
  if (/[\ud800-\udfff]/.test(matched)) return "[\\x80-\\xff]{1,4}";
  const leads = new Set(Buffer.from(matched).filter((byte) => byte >= 0xc0));
  if (character.unicode) for (const byte of [0xf0, 0xf1, 0xf2, 0xf3, 0xf4]) leads.add(byte);
  return leads.size > 0 ? `[${renderBytes(Buffer.from([...leads]))}][\\x80-\\xbf]{1,3}` : null;
}
