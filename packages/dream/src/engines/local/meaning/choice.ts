import { isContent, readWords, termOf, type Word } from "../text/words.ts";
import { CHOICES, type Choice, COMPOUNDS } from "../words/choices.ts";
import { EVERYWHERE, LIGHT_MODIFIERS, LIGHT_VERBS } from "../words/subjects.ts";

export interface Chosen {
  choice: Choice;
  member: Word;
  /** What narrows the choice, as "Go" does in "use tabs in Go". */
  scope: Word[];
}

const COMPOUND = new RegExp(String.raw`\b${COMPOUNDS}\b|\b(?:\d|two|four)[ -]spaces?\b`, "gi");
const CHOOSES =
  /^(?:use[sd]?|using|prefers?|like|love|with|to|on|in|from|via|is|are|chose|picked|want|over|always|only|book|me|,)$/;
const CHATTER =
  /^(?:finally|recently|back|goes|went|uses|chose|user|fan|love|run|running|replaced|finished|lives?|happens?|gets?|deployed|reported|over|week|today|yesterday)$/;

/** The known tool or convention that the text picks, if it picks one. */
export function choiceIn(text: string): Chosen | null {
  const words = readWords(joinCompounds(text));
  for (const [index, member] of words.entries()) {
    const choice = CHOICES.find(({ members }) => members.test(member.plain));
    const before = words.slice(0, index).findLast(({ plain }) => !/^(?:the|an?)$/.test(plain));
    if (!choice) continue;
    const implied = new Set(choice.implied.map(termOf));
    if (before && !CHOOSES.test(before.plain) && !implied.has(before.term)) continue;
    if (choice.everyday && !words.some(({ term }) => implied.has(term))) continue;
    const narrows = (word: Word): boolean =>
      isContent(word) && !implied.has(word.term) && !choice.members.test(word.plain) && !saysLittle(word);
    // "Use npm audit" and "use British suppliers" choose nothing.
    const next = words[index + 1];
    if (next && ((narrows(next) && next.form !== "number") || /^(?:run|install|test)$/.test(next.plain))) continue;
    const aside = words.findIndex(
      ({ plain }, at) => at > index && /^(?:under|after|since|during|until|now|,)$/.test(plain),
    );
    const scope = words
      .slice(0, aside === -1 ? undefined : aside)
      .filter((word) => narrows(word) && word.form !== "number" && word.form !== "date");
    if (scope.length <= 3) return { choice, member, scope };
  }
  return null;
}

export function joinCompounds(text: string): string {
  return text.replace(COMPOUND, (pair) => pair.replace(" ", "-").replace(/spaces$/i, "space"));
}

function saysLittle({ form, lemma, plain }: Word): boolean {
  return (
    form !== "name" &&
    (LIGHT_VERBS.has(lemma) || LIGHT_MODIFIERS.has(plain) || EVERYWHERE.has(lemma) || CHATTER.test(plain))
  );
}
