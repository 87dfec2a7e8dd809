import { hasKin, languageOf, shareOf, stemsOf } from "./stems.ts";
import { PICK } from "./vocabulary.ts";

const PLACES: Record<string, number> = { first: 0, former: 0, second: 1, latter: 1, third: 2 };
const LABEL = /(?<=^|[\s*])\(?[1-4a-d]\)|^[\s*]*[1-4a-d][.:](?=\s)|\boption [1-4a-d]\b/gim;
/** What follows one of these is the option that was not picked. */
const REJECTED = /\b(?:not|never|rather than|instead of)\b.*/is;

/** Which of the agent's options a reply picks, counting from 0: "b", "2" and "the second one" all give 1. */
function pickOf(reply: string): number | undefined {
  const [, label, place] = PICK.exec(reply.toLowerCase()) ?? [];
  return label ? "1234abcd".indexOf(label) % 4 : PLACES[place ?? ""];
}

/** Whether a statement has more of the words that only another option has than of those of the one that was picked. */
export function statesOtherOption(statement: string, reply: string, question: string): boolean {
  const picked = pickOf(reply);
  if (picked === undefined) return false;
  const labelled = question.split(LABEL).slice(1);
  const language = languageOf(statement);
  const options = (labelled.length > 1 ? labelled : question.split(/\bor\b/)).map((each) => stemsOf(each, language));
  const own = stemsOf(statement.replace(REJECTED, ""), language);
  const shares = options.map((option) =>
    shareOf(
      own,
      option.filter((word) => !options.some((other) => other !== option && hasKin(word, other))),
    ),
  );
  return (shares[picked] ?? 1) === 0 && shares.some((share) => share > 0);
}
