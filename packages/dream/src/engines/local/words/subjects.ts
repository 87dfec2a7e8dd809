import { list, oneOf, wordSet } from "./list.ts";

/** The first word of each line stands for the rest, when subjects are compared. */
export const SYNONYMS: string[][] = [
  "movie, film, cinema",
  "book, novel",
  "spending, spend, expense, budget, expenditure",
  "argument, parameter, param, arg",
  "reply, answer, response, respond",
  "repository, repo",
  "directory, folder, dir",
  "database, db",
  "production, prod",
  "documentation, docs",
  "configuration, config",
  "favorite, favourite",
  "color, colour",
  "mother, mom, mum",
  "father, dad",
  "child, kid",
  "short, brief, concise, terse",
  "deploy, deployment",
  "allergy, allergic",
].map(list);

/** Longer names for the same thing. */
export const LONG_NAMES: [RegExp, string][] = [
  [/\bfunction (?=(?:argument|parameter)s?\b)/gi, ""],
  [/(?<=\b(?:argument|parameter)) variable\b/gi, ""],
  [/\bpull request(s?)\b/gi, "PR$1"],
  [/\b(?:vs|visual studio) code\b/gi, "vscode"],
  [/\bscience fiction\b/gi, "sci-fi"],
  [/(?<=\b(?:the|like|love|into|off|enjoy|hate) )'?([2-9]0)'?s\b/g, "19$1s"],
];

/** Verbs that say little, and so are no part of a subject. */
export const LIGHT_VERBS = wordSet(`
  use, keep, make, ensure, get, give, put, go, stick, prefer, choose, pick, switch, move, migrate, change, decide,
  agree,
  settle, want, like, try, avoid, stop, set, write, adopt, default, standardize, standardise, opt, stay, include, add,
  utilize, utilise, transition, refrain, continue, uses, goes, chose, moved, changed, migrated, switched, remember,
  raise, lower, increase, reduce, bump`);

/** Words that say little about the word after them. */
export const LIGHT_MODIFIERS = wordSet("primarily, mostly, primary, main, preferred, particularly, especially, even");

/** Everyday words that exclude one another, when they end a statement. */
export const ALTERNATIVES = wordSet(`
  red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, silver,
  morning, mornings, afternoon, afternoons, evening, evenings, main, master, develop, trunk`);

/** Words whose objects add up, so that another object makes another fact. */
export const ADDING_WORDS = wordSet(`
  add, include, import, run, check, mention, cc, bcc, invite, read, remind, avoid, allergic, intolerant, afraid,
  speak,
  like, love, hate, dislike, enjoy, support, own, know, visit, renamed, removed, deprecated, deleted, gone`);

/** Verbs that put a tool to a job. */
export const CHOOSING_VERBS = wordSet(`
  use, uses, using, chose, picked, prefer, go, going, switch, switched, move, moved, migrate, migrated, settled,
  standardize, standardized, standardise, standardised`);

/** Verbs that only say where or when something is. */
export const PLACING_VERBS = wordSet(`
  live, run, happen, take, listen, locate, host, schedule, call, name, start, hold, plan, due, turn`);

/** Words that widen a rule to everything, and so do not narrow its subject. */
export const EVERYWHERE = wordSet(`
  project, repository, repo, codebase, code, team, everything, everywhere, anything, thing, work, command, file,
  future`);

/** Measures, which belong to a value and not to its subject. */
export const UNITS = wordSet(`
  second, minute, hour, day, week, month, year, daily, weekly, monthly, night, time, am, pm, percent, dollar, euro,
  pound,
  km, kilometer, kilometre, mile, kg, kilo, lb, old, single, least, maximum, max, minimum, total, utc, o'clock`);

/** Words that frame a naming rule, and do not say what is named. */
export const NAMING_WORDS = wordSet(`
  name, names, named, naming, identifier, identifiers, declaring, defining, creating, create, writing, write, comes,
  single, letter, letters, character, characters, string, include, add, use, using, regarding, ensure, want, prefer,
  put, code, convention, ought, reminder, follow, make, consistently`);

/** Says that things are not as they were. */
export const CHANGE_WORDS = oneOf(`
  now(?! on| that), nowadays, these days, lately, anymore, no longer, instead(?! of), switch(?:ed|ing), swapped, shifted, moved, relocated,
  changed(?: my mind)?, migrat(?:ed|ion), replaced, renamed, rescheduled, pushed(?= .*\\bto\\b), brought forward, raised, lowered, bumped,
  (?:up|down)graded, (?:in|de)creased, reduced, took over, taken over, as of, stopped, quit, gave up, given up, ditched, dropped, sold, left,
  (?:my|our|the|a) new, update(?=:), correction, scratch that, change of plan, for good, permanently, from here, took up, traded, cancell?ed, converted,
  extended, relaxed, loosened, tightened, retired, rewr(?:itten|ote), ported, transferred, (?:over|across) to, no more, any longer,
  scrapped, (?:got|gotten) rid of, ripped out, handed, gone (?:off|up|down|back), from today, used to`);

/** Parts of a system or of a life. A choice that is made for one of them leaves the others as they were. */
export const PARTS = wordSet(`
  frontend, backend, mobile, desktop, staging, production, prod, dev, development, ci, e2e, integration, cache, caching,
  tests, analytics, search, dns, locally, personal, weekends, weekdays`);
