import { isObject } from "@botholomew/base";
import { KnowledgeError } from "./errors.ts";

/** One pattern, or several of which any may match. `*` stands for any characters. */
export type Patterns = string | string[];

/** The part of a rule that code can check. It has exactly one trigger, and all of its conditions must hold. */
export interface Guard {
  action: "check" | "block";
  command?: Patterns;
  edit?: Patterns;
  tool?: Patterns;
  stop?: true;
  containing?: Patterns;
  branch?: Patterns;
  unless_with?: Patterns;
  unless_ran?: Patterns;
  if_changed?: Patterns;
  unless_changed?: Patterns;
}

/** A guard as its entry keeps it. */
export interface StoredGuard extends Guard {
  /** Set until a person has reviewed it, to how it acts meanwhile. */
  until_reviewed?: "check" | "off";
  /** The instruction file that states its rule, if that is where the rule came from. */
  file?: string;
}

const TRIGGERS = ["command", "edit", "tool", "stop"];
const CONDITIONS = ["containing", "branch", "unless_with", "unless_ran", "if_changed", "unless_changed"];
const KEYS = ["action", ...TRIGGERS, ...CONDITIONS];
const ONLY_WITH = { containing: "edit", unless_with: "command" };
const [MAX_PATTERNS, MAX_PATTERN_LENGTH] = [50, 200];
const REGEX = /^\^|[^\s\\]\$$|\\[.bdsw]|\(\?|\(\S*\|\S*\)|\[\^/;

/** Checks a guard, and returns it with its keys in one order. The error says what is wrong with it. */
export function parseGuard(value: unknown): Guard {
  if (!isObject(value)) throw invalid("it must be a JSON object");
  const given: Record<string, unknown> = { ...value };
  const keys = Object.keys(given).filter((key: string): boolean => given[key] !== undefined);
  const unknown = keys.find((key: string): boolean => !KEYS.includes(key));
  if (unknown !== undefined) throw invalid(`${JSON.stringify(unknown.slice(0, 40))} is not one of ${KEYS.join(", ")}`);
  const { action, stop } = given;
  if (action !== "check" && action !== "block") throw invalid('"action" must be "check" or "block"');
  const triggers = keys.filter((key: string): boolean => TRIGGERS.includes(key));
  if (triggers.length !== 1)
    throw invalid(
      `it needs exactly one trigger of ${TRIGGERS.join(", ")}, and has ${triggers.join(" and ") || "none"}`,
    );
  if (stop !== undefined && stop !== true) throw invalid('"stop" can only be true');
  for (const [key, trigger] of Object.entries(ONLY_WITH))
    if (keys.includes(key) && !keys.includes(trigger)) throw invalid(`"${key}" goes only with "${trigger}"`);
  for (const key of keys) if (key !== "action" && key !== "stop") checkPatterns(key, given[key]);
  return Object.assign(
    { action },
    ...KEYS.map((key: string): object => (keys.includes(key) ? { [key]: given[key] } : {})),
  );
}

export function parseStoredGuard({ until_reviewed, file, ...guard }: StoredGuard): StoredGuard {
  return {
    ...parseGuard(guard),
    ...(until_reviewed && { until_reviewed: until_reviewed === "check" ? "check" : "off" }),
    ...(typeof file === "string" && { file }),
  };
}

function checkPatterns(key: string, value: unknown): void {
  const patterns: unknown[] = Array.isArray(value) ? value : [value];
  if (patterns.length === 0 || patterns.length > MAX_PATTERNS)
    throw invalid(`"${key}" must list 1 to ${MAX_PATTERNS} strings`);
  for (const pattern of patterns) {
    if (typeof pattern !== "string" || pattern.trim() === "")
      throw invalid(`"${key}" must be a string that is not blank, or a list of them`);
    if (pattern.length > MAX_PATTERN_LENGTH || /[^\P{Cc}\t]/u.test(pattern))
      throw invalid(`each "${key}" must be one line of at most ${MAX_PATTERN_LENGTH} characters`);
    if (key === "containing") continue;
    if (REGEX.test(pattern)) throw invalid(`"${key}" looks like a regex, and only * is special`);
    if ((key === "command" || key === "unless_ran") && /&&|[|;]|^\s*-/.test(pattern.replace(/"[^"]*"|'[^']*'/g, "")))
      throw invalid(`each "${key}" must be one simple command, beginning with its program`);
  }
}

function invalid(fault: string): KnowledgeError {
  const hint = 'A guard looks like {"action": "block", "command": "git stash"}. Nothing was changed.';
  return new KnowledgeError("invalid_guard", `The guard is malformed: ${fault}.`, { hint });
}
