import { oneOf, wordSet } from "./list.ts";

/** What follows "I" to express a liking, up to the thing liked. */
export const LIKES = oneOf(`
  like, love, enjoy, adore, prefer, admire, favou?r, dig, swear by, cannot get enough of, would rather(?! not),
  have (?:always |long )(?:liked|loved|enjoyed|adored|admired|preferred|appreciated),
  (?:have been|am) (?:enjoying|loving|liking|digging|preferring|appreciating),
  (?:am|have (?:always |long )?been|have become|became) (?:into|fond of|keen on|obsessed with|hooked on|passionate about|partial to|crazy about|in love with|drawn to(?:wards?)?|captivated by|a sucker for),
  have (?:always |long )been (?:fascinated (?:by|with)|interested in|intrigued by),
  (?:am|have (?:always |long )?been|have become|became) (?:a|such a|quite a) (?:\\w+ )?(?:fan|admirer|lover) of,
  (?:have )?(?:come|came|grown|grew|started|begun|began|learned) to (?:like|love|enjoy|appreciate|prefer|admire|adore),
  (?:am|have been) (?:starting|beginning|growing) to (?:like|love|enjoy|appreciate|prefer),
  (?:have )?started (?:liking|loving|enjoying|appreciating|getting into),
  (?:have )?got(?:ten)? (?:back )?into, (?:am|have been) getting (?:back )?into,
  (?:have )?(?:fallen|fell) in love with,
  (?:have )?grown fond of, (?:have )?warmed (?:up )?to, (?:have )?come (?:a)?round (?:to|on),
  have been impressed (?:with|by),
  (?:find|found|have (?:always )?found) myself (?:drawn to|interested in|enjoying|loving|preferring|gravitating to(?:wards?)?),
  (?:am|have been) (?:leaning|gravitating) to(?:wards?)?, gravitate to(?:wards?)?,
  have (?:developed |discovered |gained )?a (?:\\w+ )?(?:soft spot|passion|taste|preference|fondness|love|liking|weakness|appreciation) for`);

/** What follows "I" to express a dislike. */
export const DISLIKES = oneOf(`
  dislike, hate, detest, loathe, despise, cannot (?:stand|bear|abide|stomach), cannot (?:seem to )?get into,
  would rather not,
  (?:do not|no longer) (?:much )?(?:like|love|enjoy|care for|connect with),
  have (?:always |long )(?:hated|disliked),
  have never (?:warmed (?:up )?to|liked|enjoyed|cared for|been into|been (?:a|much of a) (?:\\w+ )?fan of|been able to get into),
  never (?:liked|enjoyed|cared for|got into),
  am (?:not|no longer) (?:as |that |too |very )?(?:into|fond of|keen on|enjoying|crazy about|drawn to|big on),
  am (?:not|no longer) (?:a|much of a|the) (?:\\w+ )?fan of,
  (?:am|have (?:grown|got|gotten|become)|got|grew) (?:sick|tired|bored) (?:of|with),
  am (?:over(?! \\d)|fed up with), (?:have )?(?:gone|went) off(?! (?:to|on|with) ),
  (?:have )?(?:grown|grew) out of, (?:have )?outgrown,
  (?:have )?lost (?:my )?(?:interest in|taste for), (?:have )?(?:fallen|fell) out of love with,
  (?:have )?(?:cooled|soured) on,
  (?:have )?(?:come|grown|started|begun) to (?:dislike|hate),
  (?:have )?(?:stopped (?:liking|enjoying)|started (?:disliking|hating))`);

/** A verdict on one past occasion, which tells a taste only when the thing is named. */
export const LIKED_ONCE = oneOf("loved, liked, enjoyed, adored");
export const DISLIKED_ONCE = oneOf("hated, disliked, did not (?:like|enjoy)");

/** What follows "I used to". */
export const USED_TO_LIKE = oneOf(`
  like, love, enjoy, adore, prefer, admire, appreciate,
  be (?:into|fond of|keen on|drawn to|obsessed with|fascinated by|interested in),
  be (?:a|such a) (?:\\w+ )?fan of`);
export const USED_TO_DISLIKE = oneOf(`
  dislike, hate, avoid, not (?:like|enjoy|care for|be into|be a (?:\\w+ )?fan of),
  never (?:like|enjoy|watch|read|eat|drink|listen to)`);

export const PRAISE = oneOf(
  "fascinating, captivating, delicious, relaxing, wonderful, irresistible, beautiful, engaging",
);
export const BLAME = oneOf(
  "boring, annoying, tedious, disgusting, irritating, distracting, unbearable, dull, confusing",
);

/** Adverbs that may stand inside those phrases. */
export const TASTE_ADVERBS = oneOf(`
  just, also, still, now, much(?! of), so(?= (?:into|drawn|over|tired|sick)),
  more(?= (?:into|drawn|of a|towards?)), quite(?! a), particularly,
  especially(?<!,.*), generally, usually, strongly, recently, lately, completely, pretty, deeply, kind of, sort of,
  tend to, do(?= (?:like|love|enjoy|prefer))`);

/** Ends the name of the thing liked. */
export const TASTE_ENDS = oneOf(`
  lately, anymore, now, nowadays, these days, recently, again, a lot(?=$| more than),
  (?:so |very |that |as )?much(?=$| anymore| more than| these| now), more(?= than|$), too(?=$), as well, at all,
  though, because, since, so(?= ), but, when it comes to, when i was, especially, over time, (?:quite )?a bit(?=$),
  as an? \\w+(?=$), for (?:its|their|his|her|years|a while|some reason),
  right now, at the moment, myself, which, and (?:how|find|found|think|would|want|the way|its|his|her|their),
  as (?:i|it|they)`);

/** Nouns that only lead to the thing liked, as in "the works of" or "listening to". */
export const TASTE_CARRIERS = oneOf(`
  the (?:idea|thought|works?|sound|style|taste|films|movies|books|music|writings?) of, listening to, watching,
  visiting, reading(?: about)?(?= ),
  eating, drinking, using, discussing, exploring, a good,
  (?:the )?(?:director|author|actor|actress|writer|singer|band|composer|artist|book|novel|movie|film|album|song)(?= )`);

/** After a person's name, these add nothing: to like Miles Davis records is to like Miles Davis. */
export const WORKS = wordSet("films, movies, books, novels, music, songs, albums, records, stories, paintings, plays");
