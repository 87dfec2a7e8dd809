import { oneOf, wordSet } from "./list.ts";

/** Says that something holds from here on. It is left out of the stored fact. */
export const FROM_NOW_ON = oneOf(`
  from now on(?:wards?)?, from (?:here|today|this point) (?:on(?: out|wards?)?|forward), going (?:forwards?|fwd), henceforth,
  moving forwards?(?! with), as a (?:general )?rule(?: of thumb)?, starting (?:now|today), effective immediately`);

/** Says the same of a command, but not of other talk about the future. */
export const IN_FUTURE = oneOf(`
  in the future(?! of), in future(?=\\W*$|[,]| (?:please|always|never|do|use|make)\\b), for future reference,
  (?<!the )next time(?! (?:i|we|you)\\b)`);

/** Says that a command holds on every occasion. It stays in the stored fact. */
export const EVERY_TIME = oneOf(`
  always, never, ever, whenever (?:i|you|we), (?:every|each|any) ?time (?:i|you|we), at all times, anymore,
  under no circumstances, in (?:all |any )?future \\w+, when i (?:ask|say|send|paste|share|mention),
  when you (?:write|reply|answer|respond|commit|send|draft|book|schedule|suggest|recommend|review|explain|give|summari[sz]e),
  (?:in|for) (?:this|our) (?:repo|repository|project|codebase|team|company|house)`);

/** Heads a statement that the speaker wants kept. */
export const REMEMBER = oneOf(`
  remember, keep in mind, bear in mind, do not forget, never forget, make a note, take note, note to self,
  note for later,
  memori[sz]e, save to memory, you should know`);

/** Names what follows, or what came before, as a rule. */
export const RULE_NOUNS = oneOf("rule, convention, policy, invariant, standard, guideline, standing instruction");

/** Frames that wrap a command without changing it. */
export const COMMAND_WRAPPERS = oneOf(`
  i (?:also |now )?(?:want|need|expect|would like|would prefer|would love) (?:for )?you to,
  i would (?:prefer|rather)(?: that| if)? you,
  (?:can|could|would|will) you(?! mind), you (?:should|must|(?:will )?need to|have to|are (?:supposed |expected )?to|will),
  (?:i would appreciate it|it would (?:help|be (?:great|good|nice|helpful|best))|(?:i think )?it is (?:best|better)) if you(?: could| would)?,
  i am (?:going to ask|asking) you to, do you think you could, i (?:suggest|recommend|ask)(?: that)? you,
  (?:make|be) sure (?:to|(?:that )?you),
  ensure (?:that )?you, remember to, make (?:it )?a (?:habit|rule) to, do not forget to, try to, please, just, also,
  (?:one|another|the next) (?:more |other )?thing i (?:want|need|would like) you to do is(?: to)?,
  it is (?:important|crucial|essential) (?:to|that you)`);

/** Makes a command a matter of permission, which outlasts the task. */
export const PERMISSION = oneOf(`
  unless i (?:explicitly )?(?:ask|tell|say|approve),
  without (?:asking|checking with me|telling me|my (?:permission|approval|ok)),
  ^(?:ask|check with|confirm with)(?: me)?(?: first)? before, until i (?:explicitly )?(?:approve|say so)`);

/** Shows that the speaker has had to say this before. */
export const EXASPERATION = oneOf(`
  i (?:have )?(?:already |just )?told you(?: this| that)?(?: before| already| twice)?,
  i keep (?:telling you|saying|asking), how many times, for the (?:last|\\w+th|third) time,
  as i (?:have )?(?:said|told you) before, you keep \\w+ing, omfg, ffs, for (?:god|fuck|christ)'?s sake`);

/** Limits a statement to the task in hand. */
export const THIS_TIME = oneOf(`
  for now, right now(?! i), this time, just this once, for the moment, for the time being, temporarily, yet,
  for today, tonight,
  (?:for|in|on|during) this (?:one|task|change|edit|pr|commit|file|function|method|test|case|session|chat|conversation|run|step|message|email|story|essay|answer|script|class|branch)`);

export const HYPOTHETICAL = oneOf(`
  what if, suppose, supposing, imagine, hypothetically, let's say(?! that from now), say (?:that )?(?:i|we), assuming,
  if (?:i|we) (?:were|had|ever|could),
  maybe, perhaps, i wonder, i wish, not sure (?:if|whether), for (?:example|instance)`);

export const JOKING = oneOf("just kidding, only joking, jk, /s");

/** Opens a game or a piece of fiction. Nothing after it in the message speaks for the person. */
export const ROLE_PLAY = oneOf("pretend, role-?play, act as, you are now, stay in character, in the voice of");

/** On a line that ends in a colon, says that what follows is someone else's text. */
export const PASTE_INTRODUCERS = oneOf(`
  wrote, writes, said, says, sent, reads, translate, summari[sz]e, proofread, rewrite, rephrase, paraphrase,
  forwarded, pasted?,
  e-?mail, letter, article, transcript, excerpt, draft, review, readme, output, logs?, error, text, message, post,
  lyrics, poem`);

/** Nouns with which people announce a rule, or talk about the talk. A statement made only of them says nothing. */
export const EMPTY_WORDS = wordSet(`
  thing, something, anything, everything, nothing, stuff, way, idea, point, aspect, approach, convention, guideline,
  standard, rule, instruction, practice, style, format, change, update, following, follow, specific, certain,
  important,
  slight, slightly, small, few, couple, mind, attention, pay, focus, implement, adhere, apply, coding, naming,
  consistent,
  consistency, careful, good, better, best, great, keep, make, use, start, know, remember, forget, worry, hesitate,
  happen,
  conversation, chat, discussion, question, answer, explanation, suggestion, help, insight, information, perspective,
  topic, sound, option, plan, time, one, regarding, favourite, favorite, key, eye, shift, gear, different, same, previous, particular, say, think,
  try, get, go, see`);

/** What people call a rule when they announce one without giving it. */
export const ANNOUNCEMENTS = oneOf(`
  conventions?, (?:pre|suf)fix(?:es)?, instructions?, guidelines?, standards?, practices?, rules?, aspects?, changes, updates?, things,
  points`);

/** Words of encouragement. With nothing concrete beside them they make a maxim, such as "communication is key". */
export const PLATITUDES = oneOf(`
  (?:is|are) (?:\\w+ )?key, essential, crucial, vital, important, importance, critical, paramount, (?:in)?valuable,
  journey,
  (?:a|our|your|top) priority, success(?:ful)?, growth, mindset, worth it, (?:is|are) (?:\\w+ ){0,2}about,
  ok(?:ay)? to,
  here (?:to|for|if), is (?:always )?(?:open|everything), (?:ongoing|continuous) process, opportunity, makes perfect,
  feel free, well-being, effort, together, matters`);

/** What programs do. "Always return a list" describes one, and is no rule for the assistant. */
export const PROGRAM_VERBS = oneOf(`
  show, print, return, display, pass, emit, render, raise, throw, exit, call, set, fall ?back, default, output,
  accept,
  load, reset, initiali[sz]e, retry, append, strip, catch, enable, disable, refresh`);

/** Nouns for the parts of a program. A sentence about one of them describes the code in hand. */
export const CODE_PARTS = wordSet(`
  arg, argument, param, parameter, flag, function, method, class, variable, loop, line, string, value, field, button,
  component, output, input, result, error, exception, list, array, dict, object, test, case, label, tooltip, cursor,
  callback, handler, spinner, column, row, chart, graph, code, file, bug, issue, problem, fix, guess, build, change`);

export const ERROR_PHRASES = oneOf(`
  command not found, no such file or directory, no such tool, permission denied, access denied, connection refused,
  timed out, rate limit(?:ed| exceeded)?, too many requests, unauthori[sz]ed, forbidden, out of memory, no space left,
  segmentation fault, cannot find module, address already in use, (?:string to replace |file |module |page )?not found,
  (?:file )?has not been read, quota exceeded, authentication failed,
  E(?:CONNREFUSED|CONNRESET|TIMEDOUT|ACCES|NOENT|NOTFOUND|ADDRINUSE|PERM|NOSPC)`);

/** Verbs that turn from a remark to the task in hand, as in "…, fix this one". */
export const TASK_VERBS = oneOf(
  `clean, fix, update, change, rerun, redo, retry, try, drop, remove, revert, undo, investigate, check, rewrite, move, delete,
  convert, adjust, add, make`,
);

/** What a convention says is done to things, as in "money is always stored in cents". */
export const CONVENTION_VERBS = oneOf(`
  stored, kept, written, named, generated, versioned, reviewed, deployed, released, measured, expressed, signed,
  encoded, squashed, formatted, saved, sent`);

/** Ways of speaking to the user. To forbid one is always meant to last. */
export const ADDRESSING = oneOf(`
  (?:call|page|ping|e-?mail|text|notify|wake|alert|lecture)(?:ing)? me, (?:calling|paging|waking|telling) me,
  saying, apologi[sz](?:e|ing)`);

/** Asks for a piece of writing. What follows is its material. */
export const COMMISSION = oneOf(`
  (?:write|draft|compose|generate)(?: me)? an? (?:\\S+ ){0,3}(?:letter|story|poem|essay|bio|post|script|speech|dialogue|review|song|profile)`);

/** These look like commands, and are not. */
export const IDIOMS = oneOf(`
  never mind, no (?:worries|problems|thanks|changes|errors|results|issues|questions), remember (?:the|my|our|we|how|when),
  do not (?:worry|hesitate|bother|know|think|care|mind|be afraid|get me wrong|see|understand)`);

/** Verbs that describe what something offers or depends on. */
export const INTERFACE_VERBS = oneOf(
  "take, accept, has, have, exist, support, need, use, require, return, live, run, own",
);

/** Passes on what someone else holds. */
export const REPORTED_VERBS = oneOf("said, says, told (?:me|us), wrote, thinks, claims, recommends");
