import { wordSet } from "@botholomew/base";
import { MONTHS, WEEKDAYS } from "../../../core/cues/grammar.ts";

const alternatives = (source: string): string => source.slice(3, -1).replaceAll("|", " ");

/** Words that play one part, so that what the classifier learns of one holds for the rest. */
const CLASSES: Record<string, string> = {
  LIKE: `like love enjoy adore prefer admire favour favor appreciate hate dislike detest loathe despise
    likes loves enjoys prefers hates dislikes avoid abide tolerate stand stomach crave value cherish`,
  FOND: `fan fond keen obsessed passionate partial averse drawn hooked favourite favorite fave fav preferred
    preference aversion passion lover sucker enthusiast avid ideal go-to afraid scared fascinated`,
  TRAIT: `allergic allergy intolerant vegan vegetarian pescatarian diabetic diabetes coeliac celiac asthma
    dyslexic pregnant married retired deaf blind diet injury phobia`,
  KIN: `wife husband partner son daughter kids children mother mum mom father dad sister brother dog cat
    boss manager doctor landlord`,
  ALWAYS: `always never ever whenever everywhere anywhere anytime throughout permanently siempre nunca sempre
    toujours jamais immer niemals altijd nooit zawsze nigdy всегда никогда`,
  USUALLY: "usually generally normally typically mostly tend regularly consistently exclusively strictly",
  EVERY: "every each any all anything",
  MUST: "must should shall ought supposed required mandatory allowed forbidden",
  POINTER: "this that these those it them here there one ones",
  NOW: "today tonight yesterday yet currently rn atm earlier later still again already",
  DAY: `${alternatives(WEEKDAYS)} ${alternatives(MONTHS).replace("may ", "")}`,
  PERIOD: `mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends weekdays mornings evenings
    daily weekly monthly nightly yearly`,
  WHEN: "before after until unless without",
  RULE: "rule rules convention conventions policy standard standards style guideline guidelines principle",
  WHOLE: "project repo repository codebase team company product monorepo app application library",
  STEP: `commit commits committing push pushing merge merging pr prs branch branches rebase squash release
    releases deploy deploys worktree master main ci version bump review`,
  UPKEEP: `changelog readme docs documentation tests lint linter typecheck formatter coverage e2e comments
    migrations dependencies types imports`,
  FAULT: "error errors bug broken fails failed failing crash crashes wrong issue missing stuck fix",
  SCREEN: "button page modal sidebar header padding icon tab click screen layout line column row card",
  WHAT: "what why how which where who",
  PAST: `was were had did went got came saw made took gave found lost left ran bought sent met ate woke fell broke forgot
    thought felt won wrote told heard spent slept`,
  MOOD: `tired exhausted hungry starving bored busy late sick ill stuck confused lost nervous excited worried annoyed sorry
    glad happy stressed sore curious ready ugh lol haha omg wow oops thanks thank cheers`,
  ASK: `give write draft make find show tell list add send book remind check summarise summarize translate rewrite suggest
    recommend create change remove move rename update look set put explain`,
  PIECE: `paragraph sentence draft essay letter email slide caption title version poem speech section intro chapter reply`,
  PIECES: `answers replies responses emails recipes messages explanations suggestions summaries recommendations meetings
    drafts reports documents plans flights`,
  LIVE: "live work own teach speak study drive eat drink wear cook play run keep use based born",
  GOAL: "goal aim aiming target ambition objective saving training learning studying towards",
  GUESS: "maybe might perhaps probably guess wonder wondering thinking seems apparently suppose reckon",
  THIRD:
    "he she they his her their friend colleague neighbour neighbor coworker roommate cousin people everyone someone",
  SPAN: "years year life lifelong forever childhood decade general default permanent",
  MOMENT: "minute minutes sec second moment hour morning afternoon evening tomorrow weekend now just quick last",
};

export const CLASS_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(CLASSES).flatMap(([name, members]) => [...wordSet(members)].map((word) => [word, name] as const)),
);
