import type { ReviewChoice, ReviewItem } from "@botholomew/dream";
import { count, print, safe, style } from "../terminal/output.ts";
import { editInEditor } from "./editor.ts";
import { otherScope } from "./flags.ts";
import { Keyboard } from "./keyboard.ts";
import { renderCard } from "./render.ts";
import { FOR_USER } from "./wording.ts";

type Command = "keep" | "drop" | "edit" | "move" | "team" | "skip" | "back" | "why" | "quit";

/** Each command's first letter, and some keys that fingers expect. */
const OTHER_KEYS: Record<string, Command> = { y: "keep", n: "drop", space: "skip", right: "skip", left: "back" };
const CLEAR_LINE = "\r\x1b[K";

/** Asks about each item in turn. However it ends, the choices made so far are returned. */
export async function walk(items: ReviewItem[], mayShare: boolean): Promise<ReviewChoice[]> {
  const choices = new Map<ReviewItem, ReviewChoice>();
  const keyboard = new Keyboard();
  print(`${count(items.length, "item")}, best first. Quitting keeps your choices, and one undo takes them back.`);
  try {
    let whole = false;
    for (let at = 0, item = items[0]; item; item = items[at]) {
      print(`\n${renderCard(item, `${at + 1}/${items.length}`, whole)}`);
      const command = await readCommand(keyboard, item, mayShare);
      whole = command === "why";
      if (command === "quit") break;
      if (command === "back" && at > 0) at--;
      if (command === "back" || command === "why") continue;
      const choice = command === "skip" ? null : await choose(keyboard, item, command);
      if (command === "edit" && !choice) continue;
      if (choice) choices.set(item, choice);
      else choices.delete(item);
      print(`  ${describeChoice(choice)}`);
      at++;
    }
  } finally {
    keyboard.close();
  }
  print("");
  return [...choices.values()];
}

async function readCommand(keyboard: Keyboard, item: ReviewItem, mayShare: boolean): Promise<Command> {
  const { editable, scope } = item;
  const allowed: Command[] = ["keep", "drop", ...(editable ? (["edit", "move"] as const) : [])];
  if (mayShare && (editable || item.guard) && scope === "project" && !item.team_file) allowed.push("team");
  allowed.push("skip", "back", "why", "quit");
  const labels = allowed.map((command) => {
    const label = command === "move" ? `move to ${otherScope({ scope })}` : command;
    return `[${style("bold", label.charAt(0))}]${label.slice(1)}`;
  });
  process.stdout.write(`  ${labels.join(" ")} `);
  for (;;) {
    const key = await keyboard.readKey();
    const command = key === null ? "quit" : allowed.find((each) => each[0] === key || each === OTHER_KEYS[key]);
    if (!command) continue;
    process.stdout.write(CLEAR_LINE);
    return command;
  }
}

/** Null if an edit is given up. */
async function choose(keyboard: Keyboard, item: ReviewItem, command: Command): Promise<ReviewChoice | null> {
  const { id, content } = item;
  if (command === "drop") return { id, verdict: "drop" };
  if (command === "team") return { id, verdict: "keep", share: true };
  if (command !== "edit") return { id, verdict: "keep", scope: command === "move" ? otherScope(item) : undefined };
  const edited = content.includes("\n")
    ? await keyboard.lend(() => editInEditor(content))
    : await keyboard.editLine("  Enter keeps, Esc cancels > ", safe(content));
  return edited?.trim() ? { id, verdict: "keep", content: edited } : null;
}

function describeChoice(choice: ReviewChoice | null): string {
  if (choice?.verdict !== "keep") return choice ? style("red", "✗ dropped") : style("dim", "skipped");
  if (choice.share) return style("green", "✓ kept, and shared with the team");
  const where = choice.scope === "user" ? ` ${FOR_USER}` : choice.scope ? " for this project alone" : "";
  return style("green", `✓ kept${choice.content ? " in your words" : where}`);
}
