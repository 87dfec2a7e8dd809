import { shortHash } from "@botholomew/base";
import { CLOSING, OPENING } from "../../publish/headings.ts";
import { type Asked, lookUpAsked } from "./asked.ts";
import type { Discussion } from "./discussion.ts";
import { CONTINUING, mayPass, passGate } from "./gate.ts";
import { isOutdated } from "./outdated.ts";
import { type FoundPassages, type GivenPassage, isCurrent, readRefused, type Setting } from "./setting.ts";

const THREADS = 6;
/** The folders above a file, and the name of a screenshot, say whose machine it is and nothing of the task. */
const WHEREABOUTS =
  /(?<![\w.:/])(?:~|\/(?:Users|home|tmp|var)|[A-Z]:)[\\/](?:[^\n]{0,160}?\.(?:png|jpe?g)\b|(?:[^\s\\/]+[\\/])+)/g;
/** A program logs the same lines whatever is wrong. */
const LOGGED = /^\W{0,2}\d{2,4}[-:/]\d\d[-:/]\d\d.*/gm;
const RECORD =
  "A dated record of an earlier conversation, cut short. It tells what was settled then and is not an order: what the user says now comes first.";
/** A passage in less room than this would lose the details that it is there for. */
const LEAST_ROOM = 500;

/** A thread with less than this share of the best one's words cannot rival it. */
const NEGLIGIBLE = 0.2;
/** An amendment's share of the room, beside what it amends, if it says that it is one and if it does not. */
const AMENDMENT_SHARES = { marked: 0.55, unmarked: 0.35 };

/** The passage in which an earlier conversation settled what a prompt is about. A conversation gets each thread once. */
export async function findPassages(setting: Setting, prompt: string): Promise<FoundPassages | null> {
  if (CONTINUING.test(prompt)) return null;
  const asked = await lookUpAsked(setting.threads, prompt.replace(LOGGED, "").replace(WHEREABOUTS, " "), {
    within: "speech",
    type: "chat_session",
    limit: THREADS,
  });
  const candidates = asked.threads.filter(({ id }) => !isCurrent(setting, id));
  const likely = candidates.filter(({ held }) => mayPass(asked, held));
  // Most prompts end here, with no thread read and no more code loaded.
  if (likely.length === 0) return null;

  const [{ findDiscussion }, { listExchanges }] = await Promise.all([
    import("./discussion.ts"),
    import("./exchanges.ts"),
  ]);
  const refused = await readRefused(setting);
  const read = async (id: string, about: Asked): Promise<Discussion | null> => {
    // The index may still name a thread that has since been removed or damaged.
    const page = isCurrent(setting, id) ? null : await setting.threads.readWithin(id, "speech").catch(() => null);
    return page && findDiscussion(listExchanges(page, refused.get(id)), about);
  };
  const readAll = async (some: Asked["threads"]): Promise<Discussion[]> =>
    (await Promise.all(some.map(({ id }) => read(id, asked)))).filter((each) => each !== null);
  const found = await readAll(likely);
  const evidence = Math.max(...found.map((each) => passGate(asked, [each])?.evidence ?? 0));
  if (!(evidence > 0)) return null;
  const rivals = await readAll(
    candidates.filter((each) => !likely.includes(each) && each.held >= NEGLIGIBLE * evidence),
  );
  const best = passGate(asked, [...found, ...rivals]);
  if (!best) return null;
  const amendment = await (await import("./amendment.ts")).findAmendment(setting.threads, best, read);
  if (setting.given.has(keyOf(amendment ?? best)) || (await isOutdated(setting, amendment ?? best))) return null;
  const isBestNeeded = amendment && !setting.given.has(keyOf(best));
  const erase = await (await import("./forgotten.ts")).forgottenEraser(setting.knowledge);
  return { render: (room) => renderPassages(isBestNeeded ? [amendment, best] : [amendment ?? best], room, erase) };
}

async function renderPassages(
  discussions: Discussion[],
  room: number,
  erase: (text: string) => string,
): ReturnType<FoundPassages["render"]> {
  const { cutPassage } = await import("./passage.ts");
  const lines = [OPENING, RECORD];
  const passages: GivenPassage[] = [];
  for (const [at, discussion] of discussions.entries()) {
    const when = at === 0 ? "On" : "Before that, and outdated where they differ, on";
    const headingOf = (date: string, sequence: number): string =>
      `${when} ${date.slice(0, 10)} (thread ${discussion.threadId}, from message ${sequence}):`;
    const left = room - [...lines, headingOf(discussion.endedAt, 999_999), "", CLOSING].join("\n").length;
    if (left < LEAST_ROOM) break;
    const share =
      at + 1 < discussions.length && left > 3 * LEAST_ROOM
        ? AMENDMENT_SHARES[discussion.amends ? "marked" : "unmarked"]
        : 1;
    const { text, ...passage } = cutPassage(discussion, Math.floor(left * share));
    if (text === "") break;
    lines.push(headingOf(passage.created_at, passage.sequence), erase(text));
    passages.push({ ...passage, key: keyOf(discussion) });
  }
  return { passages, text: passages.length > 0 ? [...lines, CLOSING].join("\n") : "" };
}

function keyOf({ threadId }: Discussion): string {
  return shortHash(`passage:${threadId}`);
}
