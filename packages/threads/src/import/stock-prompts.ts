/** How each opens: the prompts behind the agents' `/init`, and the plans that a button sends back as the next prompt. */
const OPENINGS = [
  "Please analyze this codebase and create a CLAUDE.md file, which will be given to",
  "Please analyze this codebase and create an AGENTS.md file containing:\n",
  "Create or update `AGENTS.md` for this repository.\n\nThe goal is",
  "Generate a file named AGENTS.md that serves as a contributor guide for this repository.\n",
  "You are an AI agent that brings the power of Gemini",
  "A previous agent produced the plan below to accomplish the user",
  "PLEASE IMPLEMENT THIS PLAN:",
];

/** Whether an agent's own program wrote a prompt. Its log shows such a prompt as typed, with no mark. */
export function isStockPrompt(text: string): boolean {
  const start = text.trimStart().slice(0, 200).replaceAll("\r\n", "\n");
  return OPENINGS.some((opening: string): boolean => start.startsWith(opening));
}
