import { wordSet } from "@botholomew/base";
import { oneOf } from "../../../core/cues/list.ts";

/** Names what follows, or what came before, as a rule. */
export const RULE_NOUNS = oneOf("rule, convention, policy, invariant, standard, guideline, standing instruction");

/** "All projects in the solution" are some of one repository's. */
const NARROWS = oneOf(
  "in, of, under, inside, within, that, which, with, from, here, at, on, where, whose, using, except, but, \\w+ed",
);

/** Widens a statement from this project to all of the speaker's. */
export const EVERY_PROJECT = oneOf(`
  (?:for|in|on|across) (?:all|any|every(?: one)?|each(?= of))(?: of)?(?: my| our)? (?:projects?|repos?|repositor(?:y|ies)|codebases?)\\b(?! ${NARROWS}\\b),
  (?:in )?(?:whatever|whichever|no matter (?:which|what|the)) (?:project|repo)(?: (?:I'm|I am|we're|we are) (?:in|on))?`);

/** Words that open a clause and say nothing, whether or not a comma follows. */
export const FILLERS = oneOf(`
  and, but, so(?! many| much| far| over), also, plus, oh, ok, okay, y(?= please| keep| go|,), yes, yeah, yep, nope, nah, hey, hi, um+, hm+, ugh, alright, anyway,
  btw, by the way, fyi, for the record, just so you know, heads up, additionally, moreover, likewise, similarly, however, lastly,
  firstly, secondly, thirdly, please, pls, kindly, honestly, actually, now(?! that), then, omf?g, wtf, ffs, as you know`);

/** These say nothing only when a comma or a colon sets them off. */
export const ASIDES = oneOf(`
  no, well, good, great, nice, right, again, finally, first, next, continue, go ahead, I (?:already )?(?:told you|said), thanks, note, you know, one more thing,
  (?:that's|that is|this is) (?:wrong|not right), (?:speaking|talking) (?:of|about) [^,]{1,70},
  on (?:the|that|a|another) (?:\\w+ )?(?:topic|subject|note)[^,]{0,50}`);

/** Frames that wrap a command without changing it. */
export const COMMAND_WRAPPERS = oneOf(`
  i(?: also| now)?(?: want| need| expect|(?: would|'d) (?:like|prefer|love)) (?:for )?you to, (?:make|be) sure to,
  remember to, do(?: not|n'?t) forget to`);

/** Opens a supposition or a game. Nothing after it in the message speaks for the person. */
export const SUPPOSITIONS = oneOf(`
  what if, suppose, supposing, imagine, hypothetically, let's (?:say|suppose|assume|imagine)(?! that from now),
  say (?:that )?(?:i|we), assum(?:e|ing) (?:that )?i, if i were, picture this, for the sake of argument,
  in a (?:hypothetical|parallel|fictional), (?:here is|consider) (?:a|an|this) (?:hypothetical|scenario), thought experiment,
  act as, you are now, in the voice of`);

/** Opens a game that goes on over later messages. */
export const ROLE_PLAY = oneOf("pretend, role[- ]?play, stay in character, play a game, you play the, i will play");

export const END_OF_PLAY = oneOf(`
  out of character, ooc, in real life, for real, seriously, back to (?:work|reality|business), game over,
  (?:stop|end|enough(?: of)?|done with) (?:the |this )?(?:game|role[- ]?play\\w*|pretending)`);

/** Passes on what someone else holds. */
export const REPORTED_VERBS = oneOf(
  "said, says, (?:told|tells) (?:me|us), (?<=s )say, wrote, thinks, reckons, claims, recommends, insists",
);

/** What people call text that is not their own. */
export const PASTED_THINGS = oneOf(`
  e-?mail, letter, article, transcript, excerpt, draft, review, readme, output, logs?, error, text, message, post,
  comment, feedback, grammar, lyrics, poem, chat, thread, conversation, reply, response, memo, note from, trace`);

/** On a line that ends in a colon, says that what follows is someone else's text. */
export const PASTING_VERBS = oneOf(`
  wrote, writes, said, says, sent, reads, translate, summari[sz]e, proofread, rewrite, rephrase, paraphrase,
  forwarded, pasted?, prints, printed, (?:should|must|will|needs to) (?:say|read|display), (?:it|that|this|which) (?:should|must|will|needs to) (?:state|contain|include)
  (?:add|put|insert|append) (?:this|these|the following)(?![^:]*\\b(?:memory|claude|agents|rules?|instructions?|notes)\\b)`);

/** Asks for a piece of writing. What follows is its material. */
export const COMMISSION = oneOf(`
  (?:write|draft|compose|generate)(?: me)? an? (?:\\S+ ){0,3}(?:letter|story|poem|essay|bio|post|speech|dialogue|review|song|profile|prompt|persona|template|announcement)`);

/** Hands over a text, or casts the reader in a part. What follows may not be the speaker's own lasting word. */
export const HANDING_OVER = oneOf(`
  (?:proofread|translate|summari[sz]e|rephrase|paraphrase|correct) (?:this|the following)(?: \\S+){0,3}\\W*$
  (?:is|does) this (?:\\w+ ){0,2}(?:correct|right|natural|grammatical)\\?$, you(?: are|'re) (?:an?|the|my) (?:\\S+ ){0,3}\\w+(?:er|or|ant|ent|ist|ert|ect)\\b`);

/** Words with which people announce a rule, or talk about the talk. A statement made only of them says nothing. */
export const EMPTY_WORDS = wordSet(`
  thing nothing stuff way idea point aspect approach convention guideline standard rule instruction practice style change
  update following follow specific certain important few couple mind attention pay focus implement adhere apply coding
  consistent consistency careful good better best great keep make use start know remember forget worry happen conversation
  question answer suggestion help option plan time one key different same previous say think try get go see love prefer want hope`);

/** Limits what is said to the present task or conversation. */
export const FOR_NOW = oneOf(`
  for (?:now|today|the moment|the time being|a (?:while|bit|moment|second)), (?:right|just) now, at (?:the moment|this (?:point|stage)), yet(?=[,;.]|$)
  (?:this|that) (?:time|once), just once, temporarily, in the meantime, meanwhile, so far
  for the (?:next|rest of)(?! (?:my|our) li), next (?:\\w+ )?(?:messages?|repl(?:y|ies)|answers?|responses?|turns?|prompts?|steps?)
  (?:this|(?<=(?:for|in|during|on) )the current|today's) (?:\\w+ )?(?:chat|conversation|session|thread|task|ticket|pr|run|round|step|phase|exercise|one)
  (?:until|till) (?:I (?:say|tell|am|get|come|have)|we (?:are|have|finish)|further notice|told), while I (?:am|test|check|look|debug)`);
