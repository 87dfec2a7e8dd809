// Wording that shows what part a turn plays in a discussion. Each list counts once for every pattern that matches.

/** A person turns down, or rules on, what the agent proposed. */
export const RULING = [
  /^[\s"*>-]*(?:no|nope|nah|not|don['’]?t|do not|wait|hold on|stop|actually|almost|close|careful|neither|wrong|nein|non|não|нет)(?![a-zà-яё])|^\W*(?:不|别|いいえ|違)/i,
  /^\W*(?:right|exactly|correct|yes|ok(?:ay)?|agreed|fine|sure)\W+(?:and (?:when|if)|but|only|just|as long as)\b/i,
  /\b(?:instead|rather than|not that|, not|but not|off the table|no longer|(?:is|are|'s) too \w+)\b|\b(?:en vez de|en lugar de|em vez de|au lieu de|plutôt que|statt|invece di)\b|вместо|而不是|ではなく/i,
  /\b(?:never|always|must|has to|have to|can(?:no|['’])t (?:break|change|use)|nunca|siempre|sempre|jamais|toujours|nie|niemals|immer)\b|никогда|всегда|必须|必ず/i,
  /\b(?:should(?: not|n['’]?t| (?:be|stay|only|always))|do not|don['’]?t (?!know|see|think|understand|get|have))/i,
  /\b(?:exactly|except|strictly|only (?:when|if|the|for|those|these))\b/i,
  /\bwe (?:\w+ )?(?:decided|agreed|chose|settled|standardi[sz]ed|tried|use|keep|accept|treat|want|never|always|don['’]?t|do not|can['’]?t)\b|\b(?:decidimos|acordamos|usamos|on a décidé|on utilise|wir (?:nehmen|nutzen|verwenden))|решили|决定/i,
  /\b(?:let['’]?s (?:go|use|keep|stick|make|do)|go with|stick (?:with|to)|i(?: would|['’]d)? (?:prefer|rather)|keep (?:it|them|the|ours)|stays?)\b|^(?:keep|leave|use) /im,
  /\b(?:policy|convention|rule|agreement|contract|requires?|on purpose|deliberately|intentional(?:ly)?|by design|decision)\b/i,
];

/** The agent says what it means to do, which the person's next words accept or change. */
export const PROPOSING =
  /\b(?:I(?:['’]ll|['’]d| will| would| could| can| propose| suggest| recommend)|let me(?! know)|my plan|should I|shall I|options?|propongo|puedo|je propose|ich würde)\b/i;

/** It settles nothing that was not in the agent's words. */
export const ASSENT =
  /^\W*(?:(?:\w|yes|yeah?|yep|ok(?:ay)?|sure|good|great|perfect|thanks|please|pls|go ahead|continue|proceed|do it|merged|approved|do|fix|run|commit|push|all|both|of|them|the|option|and|as well|\d+)(?:\W+|$))*$/i;

export const AGREEING =
  /^\W*(?:yes|yeah|yep|sure|good|great|perfect|ok(?:ay)?|fine|agreed|sounds (?:good|right|fine)|that works)\b/i;

export const SUMMING_UP =
  /\b(?:recap|settled|decided|decision|to sum up|to summari[sz]e|in summary|going forward|from now on|(?:final|definitive|amended|agreed) (?:rule|policy|spec|design|behaviou?r)|the rule)\b/i;

/** The agent takes a correction, or sums up. */
export const CONCLUDING = [
  /^\W*(?:got it|understood|noted|agreed|right|switched|you['’]re (?:absolutely )?right|good (?:point|catch|call)|makes sense|fair|entendido|compris|verstanden|понял|明白)/i,
  SUMMING_UP,
];

/** What was settled before is being changed. */
export const AMENDING =
  /\b(?:amend\w*|supersed\w*|no longer|any ?more|change of plans?|changed (?:my|our) minds?|from now on|going forward|(?:scrap|forget) (?:that|the|what)|revers(?:e|ing) (?:that|the|our)|revisit\w*|overrid(?:es|ing) (?:the|our|what)|(?:chang|updat|revis)\w+ (?:to |of )?(?:the|our|that) (?:\w+ ){0,2}(?:rule|policy|decision|convention)|(?:switch|mov)(?:ing|ed) (?:\w+ ){0,3}(?:back|away|from)|ya no|nicht mehr|désormais)\b|больше не|不再/i;

/** Something is to be taken out, exchanged or put back. Its group is what, as far as the first preposition. */
export const UNDOING =
  /(?<!(?:not|n['’]t|never) (?:\w+ )?)\b(?:remov(?:e|ing)|drop(?:ping)?|delete|revert|undo|disable|ditch|scrap|replace|swap|restore|re-?(?:add|enable)|get rid of|(?:rip|take|turn|switch|roll|bring|put|back) (?:out|off|back)|(?:rip|take|turn|roll|bring|put)(?= (?:\S+ ){1,4}(?:out|off|back)\b)|stop(?= \w+ing\b)|instead of)((?: (?!(?:in|on|from|for|of|to|with|by|at|and)\b)[^\s,;:?!]+){1,5})/gi;

export function countCues(cues: RegExp[], text: string): number {
  return cues.filter((cue) => cue.test(text)).length;
}
