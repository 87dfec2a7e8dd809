import type { CommandCount } from "../core/counts.ts";
import type { CommandSignal, DatedCitation } from "../core/signal.ts";
import { type Attempt, citeCall } from "./calls.ts";
import { type Command, onlyLooks } from "./command.ts";
import { figuresOf } from "./count-table.ts";
import { goesRoundGuard } from "./goes-round.ts";

type Purpose = CommandSignal["purpose"];

const PURPOSES: [Purpose, RegExp][] = [
  ["typecheck", /\b(?:type-?check|check[:-]types|tsc|mypy|pyright|cargo check)\b/],
  ["format", /\b(?:format|fmt|gofmt|prettier|black)\b/],
  ["test", /\b(?:tests?|e2e|pytest|jest|vitest|mocha|rspec|phpunit|ctest|tox|playwright)\b/],
  ["lint", /\b(?:\w*lint|check|verify|clippy|biome|ruff|vet|rubocop)(?![a-z]|-ignore)/],
  ["build", /\b(?:build|compile)\b|^make$/],
];

export function purposeOf(command: Command): Purpose | undefined {
  if (onlyLooks(command) || /^(?:git|gh) /.test(command.action)) return undefined;
  return PURPOSES.find(([, pattern]) => pattern.test(command.action))?.[0];
}

/** The commands that built or checked the project in one conversation, each by its first success. */
export function commandsIn(attempts: Attempt[]): Map<string, { purpose: Purpose; citation: DatedCitation }> {
  const found = new Map<string, { purpose: Purpose; citation: DatedCitation }>();
  for (const attempt of attempts) {
    for (const command of attempt.failed ? [] : attempt.commands) {
      const purpose = purposeOf(command);
      const text = purpose && generalForm(command);
      if (purpose && text && !found.has(text) && !goesRoundGuard(text))
        found.set(text, { purpose, citation: citeCall(attempt, command.text) });
    }
  }
  return found;
}

export function commandSignal({ key, purpose, seen, examples }: CommandCount): CommandSignal {
  const citations = examples.map(({ citation }) => citation);
  const text = `To ${purpose}, the agent runs \`${key}\`.`;
  return { type: "command", key: `command:${key}`, text, purpose, command: key, ...figuresOf(seen, citations) };
}

/** The command up to its first file name, which differs from one run to the next. */
function generalForm({ words, action }: Command): string {
  const last = words.findIndex((word) => word.endsWith(action.slice(action.lastIndexOf(" ") + 1)));
  const end = words.findIndex((word, at) => at > last && !/^(?:--?[\w-]+|\.|\.\/\.\.\.)$/.test(word));
  const kept = end < 0 ? words : words.slice(0, /^-(?:\w|-|-with|-filter)$/.test(words[end - 1] ?? "") ? end - 1 : end);
  const text = kept.join(" ").replace(/ --$/, "");
  return /^[\w@.][\w @:.,=/-]{0,80}$/.test(text) && !/ \//.test(text) ? text : action;
}
