import { HOST_NAMES, type HostName, hostOf } from "@botholomew/hosts";
import { parseTime } from "@botholomew/threads";
import { AGENT_SOURCES } from "@botholomew/threads/sources";
import { multiselect, type Option, select } from "@clack/prompts";
import { checkPublished } from "../commands/init/layout.ts";
import type { SetupArgs } from "../commands/setup/args.ts";
import { ENGINES } from "../config/keys.ts";
import { resolveModelAccess } from "../config/model-access.ts";
import type { Config } from "../config/read.ts";
import { findEmbedder } from "../embedder.ts";
import { CliError } from "../errors.ts";
import { count } from "../terminal/output.ts";
import { ask, confirm, type Dialog } from "./dialog.ts";
import type { Survey } from "./survey.ts";

type EngineName = Config["dream_engine"];
type Source = Config["dream_sources"][number];

/** `undefined` leaves a setting as it is. */
export interface Answers {
  agents: HostName[];
  sources: Source[];
  engine: EngineName | undefined;
  embeddings: boolean;
  /** 0 for never. */
  dreamHours: number | undefined;
  publish: string[] | undefined;
}

const SOURCES = [...AGENT_SOURCES, "notes"] as const;
const DREAM_HOURS = 6;

/** A flag answers its question. Every flag is checked before the first question is asked. */
export async function askQuestions({ args, asks }: Dialog, found: Survey): Promise<Answers> {
  const given = parseFlags(args);
  const usual = found.connected?.length ? found.connected : found.agents;
  const agents = given.agents ?? (asks ? await askAgents(usual) : usual);
  // An agent that has no history here yet soon will.
  const wanted: string[] = [
    ...found.config.dream_sources,
    ...found.history.map(({ source }) => source.replace(/-memory$/, "")),
    ...agents,
  ];
  const sources = given.sources ?? SOURCES.filter((name) => wanted.includes(name));
  const usualEngine = found.startsLocal && found.config.dream_engine === "auto" ? "local" : undefined;
  const engine = args.engine ?? (asks ? await askEngine(found, sources) : usualEngine);
  const question = "Download a 24 MB model, so that search and recall go by meaning too? It runs on this machine.";
  const embeddings = !findEmbedder(found.config) && (args.embeddings ?? (asks && (await confirm(question))));
  const dreamHours =
    given.dreamHours ??
    (asks && agents.length > 0 && engine !== "local" ? await askDreaming(found, engine) : undefined);
  const publish = given.publish ?? (asks ? await askPublishing(found) : undefined);
  return { agents, sources, engine, embeddings, dreamHours, publish };
}

function askAgents(initialValues: HostName[]): Promise<HostName[]> {
  const options = HOST_NAMES.map((value) => ({ value, label: hostOf(value).title }));
  const message = "Which agents should be given what is remembered?";
  return ask(multiselect<HostName>, { message, options, initialValues, required: false });
}

function askEngine({ runnable, history, config }: Survey, sources: string[]): Promise<EngineName> {
  const used = (name: string): number => history.find(({ source }) => source === name)?.conversations ?? 0;
  const total = sources.reduce((sum, name) => sum + used(name), 0);
  const reads = total > 0 ? `the last 14 days of ${count(total, "conversation")}` : "each conversation once";
  const options = runnable
    .toSorted((a, b) => used(b) - used(a))
    .filter((agent): agent is HostName & EngineName => ENGINES.some((name: string) => name === agent))
    .map((value, index): Option<EngineName> => {
      const label = `Your ${hostOf(value).title}${index === 0 ? " (recommended)" : ""}`;
      return { value, label, hint: `learns the most; reads ${reads}, on your plan` };
    });
  options.push({ value: "local", label: "Local", hint: "free and offline, and learns less" });
  if (resolveModelAccess(config).apiKey)
    options.push({ value: "anthropic", label: "The Anthropic API", hint: `reads ${reads}, billed to your key` });
  const current = config.dream_engine === "auto" ? undefined : config.dream_engine;
  if (current && !options.some(({ value }) => value === current))
    options.push({ value: current, label: `${current}, as now` });
  return ask(select<EngineName>, { message: "What should read your conversations?", options, initialValue: current });
}

async function askDreaming({ config, connected }: Survey, engine?: EngineName): Promise<number> {
  const hours = config.hook_dream_hours ?? DREAM_HOURS;
  const question = `The local engine reads each conversation when it ends. Should ${engine} too, at most every ${count(hours, "hour")}?`;
  return (await confirm(question, connected === null || config.hook_dream_hours !== undefined)) ? hours : 0;
}

async function askPublishing({ config }: Survey): Promise<string[] | undefined> {
  if (config.dream_publish.length > 0) return undefined;
  const options = [
    { value: "none", label: "No", hint: "nothing that your team has committed changes" },
    ...["CLAUDE.md", "AGENTS.md"].map((value) => ({ value, hint: "in a marked block" })),
  ];
  const message = "Also publish what is remembered to a file, for teammates and other agents?";
  const file = await ask(select<string>, { message, options });
  return file === "none" ? undefined : [file];
}

function parseFlags({ agents, sources, dreamHours, publish, since }: SetupArgs): Partial<Answers> {
  if (since !== undefined) parseTime(since);
  if (dreamHours !== undefined && !/^\d+(?:\.\d+)?$/.test(dreamHours))
    throw new CliError("usage", `--dream-hours is "${dreamHours}".`, { hint: "Give a number, or 0 for never." });
  if (publish?.toLowerCase() !== "none") checkPublished(publish);
  return {
    agents: parseNames("--agents", agents, HOST_NAMES),
    sources: parseNames("--sources", sources, SOURCES),
    dreamHours: dreamHours === undefined ? undefined : Number(dreamHours),
    publish: publish === undefined ? undefined : [publish].filter((file) => file.toLowerCase() !== "none"),
  };
}

function parseNames<T extends string>(flag: string, text: string | undefined, known: readonly T[]): T[] | undefined {
  if (text === undefined) return undefined;
  const names = text.split(/[\s,]+/).filter((name) => name !== "" && name !== "none");
  const unknown = names.find((name) => !known.some((each) => each === name));
  if (unknown === undefined) return known.filter((name) => names.includes(name));
  throw new CliError("usage", `${flag} does not take "${unknown}".`, {
    hint: `Give any of ${known.join(",")}, or none.`,
  });
}
