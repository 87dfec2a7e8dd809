import { assertionOf, keyOf } from "../../core/assertion.ts";
import { isBuiltIn, RULE_LABEL } from "../../core/built-in.ts";
import { MAX_TEXT_CHARACTERS } from "../../core/limits.ts";
import type { ProposedFact } from "../../core/proposal.ts";
import type { SnapshotMessage, SnapshotThread } from "../../core/snapshot.ts";
import { oneLine, words } from "../../core/text.ts";
import type { Known, KnownEntries } from "./deep/known.ts";
import { isCommand, isRule } from "./light/kinds.ts";

const FEWEST_WORDS = 4;
const WANTS = /\b(?:always|never|prefers?|wants?|likes?|avoid|do not|don['’]t)\b/i;

export function builtInMessages(threads: SnapshotThread[]): SnapshotMessage[] {
  return threads.flatMap(({ source, messages }) => (isBuiltIn(source) ? messages : []));
}

/** An agent has already judged these worth keeping, so each one's first paragraph is taken as it stands. */
export function proposeBuiltIn(messages: SnapshotMessage[], known: KnownEntries): ProposedFact[] {
  return messages.flatMap(({ thread_id, sequence, content: text, created_at }) => {
    const [quote = ""] = text.replace(RULE_LABEL, "").split("\n\n");
    const [content, citation] = [oneLine(quote).replaceAll("**", ""), { thread_id, sequence, quote }];
    const said = assertionOf(content);
    const isSame = (entry: Known): boolean => !entry.retired && keyOf(assertionOf(entry.content)) === keyOf(said);
    const isKnown = known.citing(citation) || known.having(said.terms).some(isSame);
    const isWhole = words(content).length >= FEWEST_WORDS && !/^(?:```|~~~|\|)|:$|\[REDACTED\]/.test(content);
    if (isKnown || !isWhole || content.length > MAX_TEXT_CHARACTERS) return [];
    const tells = RULE_LABEL.test(text) || WANTS.test(content) || isRule(content) || isCommand(content);
    const kind = tells ? (text.startsWith("About") ? "preference" : "instruction") : "fact";
    const logical_path = known.freePath({ kind, content });
    known.put({ logical_path, kind, content, retired: false, expires: null, as_of: created_at, noted: true });
    return [{ logical_path, kind, content, evidence: [citation] }];
  });
}
