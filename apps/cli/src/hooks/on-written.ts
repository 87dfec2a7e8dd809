import { type Handler, withConfig } from "./handler.ts";

/** The first line of what `remember` or `forget` answered, in whatever JSON the host has wrapped it. */
const OUTCOME = /"((?:Remembered|Retired|Waiting for review(?:, to retire)?): \\".*? botholomew dream \w+ [\w-]+)\\n/;

/** The agent has called `remember` or `forget`. A host folds a tool's answer away, so the person is shown what changed. */
export const onWritten: Handler = withConfig(async ({ call }, config) => {
  const line = OUTCOME.exec(JSON.stringify(call.input.tool_response ?? ""))?.[1];
  if (!line || !config.hook_messages) return { note: "There is nothing to show." };
  const told = line.replace(/^Waiting/, "is waiting").replace(/^R/, "r");
  return { message: `Botholomew ${JSON.parse(`"${told}"`)}`, note: "Showed what was written." };
});
