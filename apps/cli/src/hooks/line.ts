import type { News } from "@botholomew/dream/internal";
import type { ChosenMemories } from "@botholomew/dream/memories";
import type { Occasion } from "@botholomew/hosts";

const SHOWN_CHARACTERS = 70;
const NOUNS: Record<string, string> = { instruction: "rule", preference: "rule", lesson: "lesson" };

/** The one line that tells a person what a hook gave. It is "" if there is nothing to tell. */
export function renderLine(
  occasion: Occasion,
  { memories, passages, outdated = [], left_out = 0 }: ChosenMemories,
  news?: News,
): string {
  const [first] = memories;
  const date = passages[0]?.created_at.slice(0, 10);
  if (date) {
    const what = occasion === "failure" ? `what worked on ${date}` : `a conversation of ${date}`;
    return `Botholomew recalled ${what}${first ? `, and ${firstOf(memories.map(({ content }) => content))}` : "."}`;
  }
  if (occasion !== "start")
    return first
      ? `Botholomew ${occasion === "failure" ? "brought a lesson" : "recalled"}: ${firstOf(memories.map(({ content }) => content))}`
      : "";
  const nouns = memories.map(({ kind }) => NOUNS[kind] ?? "fact");
  const amounts = ["rule", "fact", "lesson"].map((noun) => count(nouns.filter((each) => each === noun).length, noun));
  const given = amounts.filter(Boolean).join(" and ");
  const parts = [
    given && `gave ${given}`,
    outdated.length > 0 && `set aside ${count(outdated.length, "outdated line")} of a published block`,
    left_out > 0 && `${left_out} more did not fit (botholomew dream given)`,
    news?.learned.length && `learned ${firstOf(news.learned)}`,
    news?.waiting && `${news.waiting} to review (botholomew dream review)`,
  ].filter(Boolean);
  return parts.length > 0 ? `Botholomew: ${parts.join("; ")}.`.replace(/\."\.$/, '."') : "";
}

function firstOf([text = "", ...others]: string[]): string {
  const letters = [...text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim()];
  const shown =
    letters.length > SHOWN_CHARACTERS ? `${letters.slice(0, SHOWN_CHARACTERS).join("")}…` : letters.join("");
  return `"${shown}"${others.length > 0 ? ` and ${others.length} more` : ""}`;
}

function count(amount: number, noun: string): string {
  return amount === 0 ? "" : `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
