/** What programmers name things with: `snake_case`, `camelCase`, and words with a digit in them. */
const IDENTIFIER =
  /\b(?:[a-z][a-z\d]*(?:_[a-z\d]+)+|[a-z]+\d[a-z]{2,}|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Za-z][a-z]+(?:[A-Z][a-z\d]+)+)\b/g;
/** A plain word is a name where it is called, as in `slugify(`, or is a member, as in `Text.wrap` but not `Notes.txt`. */
const CALLED =
  /\b[a-z]{3,}(?=\((?!e?s\)))|(?<=\b[A-Z][a-z]\w*(?:\.|#|::))(?!(?:json|html|java|lock|scss|toml|yaml)\b)[a-z]{4,}\b/g;
/** It says how the agent should work, and not on what. */
const SLASH_COMMAND = /(?<!\S)\/[\w:-]+(?![\w:/-])/g;
/** Such a name may be a product's, such as GitHub, or an everyday word. */
const DOUBTFUL = /^(?:[a-z]+|(?:[A-Z][a-z\d]+)+)$/;
/** A commoner identifier, such as the project's own name, picks out no subject. */
const RARE = 0.6;

/** What a name in common adds to the weight of the words in common. */
export const NAME_EVIDENCE = 1;

/** The names of things in the code that a text speaks of, as they are written. */
export function namesIn(text: string): string[] {
  const said = text.replace(SLASH_COMMAND, "");
  return [...new Set([...(said.match(IDENTIFIER) ?? []), ...(said.match(CALLED) ?? [])])];
}

/** Tells which of the names another text has. `rarityOf` a word in this project is from 0 to 1. */
export function nameFinder(names: string[], rarityOf: (word: string) => number): (text: string) => string[] {
  const patterns = names
    .filter((name) => /^[a-z]+$/.test(name) || rarityOf(name.toLowerCase()) >= RARE)
    .map((name): [string, RegExp] => {
      const isTelling = !DOUBTFUL.test(name) || (/^[a-z]/.test(name) && rarityOf(name) >= RARE);
      return [
        name,
        new RegExp(isTelling ? `\\b${name}\\b` : `(?:\`|\\w[.#]|::)${name}\\b|\\b${name}(?:[(\`]|\\.[a-z])`),
      ];
    });
  return (text) => patterns.flatMap(([name, pattern]) => (pattern.test(text) ? name : []));
}
