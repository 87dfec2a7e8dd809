import { dream } from "@botholomew/dream";
import { scene, watching } from "./scene.ts";

const call = (tool, input, output, failed) => ({ tool, input, output, failed });
export const ok = (command, output = "done") => call("Bash", { command }, output, false);
export const fails = (command, error) => call("Bash", { command }, `Exit code 1\n${error}`, true);
export const uses = (tool, input, error) => call(tool, input, error ?? "done", error !== undefined);

export const NO_STAT = [fails("gh pr diff 7 --stat", "unknown flag: --stat"), ok("gh pr diff 7 --name-only")];
export const NO_STAT_LESSON = "`gh pr diff` has no `--stat`; `gh pr diff --name-only` worked.";

/** A step is what the person says, or a call with its result. Without `marks`, it is logged as older threads are. */
export function messagesOf(steps, marks = true) {
  return steps.flatMap((step, index) => {
    if (typeof step === "string") return [{ role: "user", content: step }];
    const mark = (more) => (marks ? { call_id: `c${index}`, ...more } : {});
    const tool_name = step.tool;
    return [
      {
        role: "assistant",
        kind: "tool_use",
        content: `Calling ${tool_name}`,
        tool_name,
        tool_input: JSON.stringify(step.input),
        ...mark(),
      },
      { role: "tool", kind: "tool_result", content: step.output, tool_name, ...mark({ failed: step.failed }) },
    ];
  });
}

/** A project in which conversations can be held, and dreamed over by an engine that proposes nothing. */
export async function workplace(files = {}, options = {}) {
  const place = await scene(files, options);
  const { project } = place;
  async function hold(steps, { marks, times = 1 } = {}) {
    const ids = [];
    while (ids.length < times) {
      place.wait(1);
      const { id } = await project.threads.create({ type: "chat_session", title: "" });
      await project.threads.append(id, messagesOf(steps, marks));
      ids.push(id);
    }
    return ids;
  }
  async function night(more = {}) {
    const engine = watching();
    const report = await dream(project, { engine, lookbackHours: 10_000, ...more });
    return { ...report, signals: engine.snapshots.flatMap((snapshot) => snapshot.signals) };
  }
  return { ...place, hold, night, lessons: async () => Object.values(await place.facts()) };
}
