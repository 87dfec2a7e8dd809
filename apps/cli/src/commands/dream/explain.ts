import { type ExplainedStatement, type Explanation, explain } from "@botholomew/dream";
import { localEngineOptions } from "../../engine.ts";
import { withProject } from "../../project.ts";
import { count, joinParts, printResult, safeLine, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

const STAGES = { light: "by its wording", deep: "when weighed against memory" };

const VERDICTS = {
  kept: ["green", "Kept"],
  accepted: ["green", "Would be kept"],
  waiting: ["yellow", "Waiting"],
  dropped: ["red", "Not kept"],
} as const;

export async function explainCommand(args: GlobalArgs & { text: string }): Promise<void> {
  const explanation = await withProject(args, (project, config) =>
    explain(project, args.text, { ...localEngineOptions(config), patternDays: config.dream_pattern_days }),
  );
  printResult(args, explanation, renderExplanation);
}

function renderExplanation(explanation: Explanation): string {
  const { said, statements } = explanation;
  const heading = said
    ? `Said on ${said.said_at.slice(0, 10)}, in thread ${safeLine(said.thread_id)} #${said.sequence}.`
    : "No thread holds this text. If you said it now:";
  return [heading, ...statements.map((statement) => renderStatement(statement, explanation))].join("\n\n");
}

function renderStatement(
  { text, stage, verdict, reason, candidate }: ExplainedStatement,
  { gates, weights }: Explanation,
): string {
  const [colour, label] = VERDICTS[verdict];
  const heading = `${style("bold", safeLine(text))}\n  ${style(colour, label)} (${STAGES[stage]}). ${reason}`;
  if (!candidate) return heading;
  const { kind, content, logical_path, explicit, recall_count, threads, signals, score, gate } = candidate;
  const weightOf = new Map(Object.entries(weights));
  return joinParts("\n", [
    heading,
    `  Fact     ${safeLine(content)} (${kind})`,
    logical_path && `  Path     ${safeLine(logical_path)}`,
    `  Said     ${count(recall_count, "time")} in ${count(threads, "thread")}`,
    Object.entries(signals).map(
      ([name, value], index) =>
        `  ${index === 0 ? "Signals" : "       "}  ${name.padEnd(13)} ${value.toFixed(2)} × ${weightOf.get(name)}`,
    ),
    `  Score    ${score.toFixed(2)} (${explicit ? "not needed for an explicit statement" : `threshold ${gates.promotion_threshold}`})`,
    `  Gate     ${gate ? `missed dream_${gate}` : explicit ? "none: an explicit statement skips them" : "none missed"}`,
  ]);
}
