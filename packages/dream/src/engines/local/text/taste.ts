import { oneOf, pattern } from "../words/list.ts";

export interface Taste {
  /** Whether it is liked today. To have liked a thing once is to like it no longer, and the other way round. */
  likes: boolean;
  /** Whether it is put above other things. */
  ranked: boolean;
  object: string;
}

/** What may stand between "I" and the word for the taste, in any order. */
const LEAD = oneOf(String.raw`
  am, be, been, have, do, did, not, never, always, no longer, cannot, used?, to, c[ao]me, gr[eo]wn?, started, starting,
  beg[au]n, learned, become, became, get, getting, got(?:ten)?, back, find, found, myself, developed, discovered, fallen, fell,
  tend, seem, an?, such, so, as, that, too, very, much, more, of, just, still, now, also, long, big, huge, quite, pretty, \w+ly`);
const FOR = oneOf(`
  (?:lik|lov|ador|admir|appreciat)(?:e|ed|ing), (?:enjoy|prefer+|favou?r|digg?)(?:ed|ing)?, would rather, into, stand, bear,
  care for, swear by, (?:fan|fond|lover) of, (?:keen|hooked|big) on, (?:obsessed|in love) with, (?:passionate|crazy) about,
  (?:partial|drawn|gravitating|leaning|warmed(?: up)?) to(?:wards?)?, (?:fascinated|captivated) (?:by|with),
  (?:soft spot|passion|taste|preference|weakness|appreciation) for`);
const AGAINST = oneOf(String.raw`
  (?:dislik|hat|loath|despis)(?:e|ed|ing), detest, (?:sick|tired|bored|fed up) (?:of|with), over(?! \d),
  (?:gone|went) off(?! (?:to|on|with) ), (?<=gr[eo]wn? )out of, outgrown, lost (?:my )?(?:interest in|taste for),
  (?:cooled|soured) on, stopped (?:liking|enjoying)`);
/** Nouns that only lead to the thing liked. */
const CARRIER = oneOf(String.raw`
  the \w+ of(?= \p{Lu}| \w+ing ), the (?:idea|thought) of, listening to, (?:watch|visit|eat|drink|us|explor)ing, reading(?: about)?,
  a good, (?:the )?(?:director|author|actor|actress|writer|singer|band|composer|artist|book|novel|movie|film|album|song)`);
/** Where the thing liked ends. A comma within a list does not end it. */
const END = pattern`(?: (?:lately|anymore|now(?:adays)?|right now|these days|recently|again|a lot(?! of)|(?:\w+ )?much|more than|too$
  |as (?:well|I|it|they)|at all|though|because|since|so|but|especially|which|when it|over time|and (?:find|think|its|his|her|their)
  |for (?:its|their|his|her|years))(?![\w'-])
  | \(|:|,(?! \S+(?: \S+)?(?:,| and | or )| not )).*$`;

const UNNAMED = /^(?:it|them|their|him|his|her|that|this|those|these|you|to be|how)\b/i;
const SPEAKER_FIRST = pattern`^(?:(?:\w+ly|now|these days|for \w+),? )?(?:I|(?=(?:\w+ )*?fan of|prefer |cannot stand ))
  \s?((?:${LEAD} )*?)(?:(${FOR})|${AGAINST}) (?:${CARRIER} )*(.+)`;
const THING_FIRST = pattern`^(?!I )(.{2,50}?) (?:is|are|has|have|does|do) ((?:${LEAD} )*?)
  (?:(?:one of )?my (?:\S+ )?(?:favou?rites?|thing|cup of tea)\W*$|grown on me|(?:appeal to|resonate with|do it for) me)`;

/** Reads a clause, spelt out, in which the speaker says what they like or dislike. */
export function parseTaste(clause: string): Taste | null {
  const [, thing, verbs] = THING_FIRST.exec(clause) ?? [];
  const [, lead = verbs ?? "", liking = thing, object = thing] = SPEAKER_FIRST.exec(clause) ?? [];
  if (object === undefined || UNNAMED.test(object)) return null;
  const turns = [liking === undefined, /\b(?:not|never|no|cannot)\b/i.test(lead), /\bused? to\b/i.test(lead)];
  const likes = turns.filter(Boolean).length % 2 === 0;
  return { likes, ranked: likes && /prefer|rather/i.test(liking ?? ""), object: object.replace(END, "") };
}
