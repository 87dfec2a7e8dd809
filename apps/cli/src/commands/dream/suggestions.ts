import { listSuggestions, type Suggestion } from "@botholomew/dream";
import { withProject } from "../../project.ts";
import { printResult, safeLine } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export async function suggestionsCommand(args: GlobalArgs): Promise<void> {
  printResult(args, await withProject(args, listSuggestions), renderSuggestions);
}

function renderSuggestions(suggestions: Suggestion[]): string {
  if (suggestions.length === 0) return "No suggestion is waiting.";
  return suggestions.map(({ id, content }) => `${id}  ${safeLine(content)}`).join("\n");
}
