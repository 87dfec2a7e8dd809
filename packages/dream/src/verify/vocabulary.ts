/** The word lists of the rules that read a quote. The sets are lower case, with no accents or apostrophes. */

import { wordSet } from "@botholomew/base";

/** The commonest words of each language, which tell languages apart and say nothing of a subject. */
export const FUNCTION_WORDS: Record<string, ReadonlySet<string>> = {
  en: wordSet(`a about after all also always am an and any are as at be because been before but by can cant could did do does
    dont each em ever every for from had has have he her here his how i if im in instead into is it its just let lets like may
    me more must my need needs never no not now of on only or our over person please prefer prefers rather she should so
    some than thanks that the their them then there these they this those to up us use used user uses using very want wants
    was we were what when whenever where which who why will with would you your`),
  es: wordSet(
    "al como con cuando del el en es esta favor la las los nada nunca para pero por que quiero se siempre sin su un una y",
  ),
  pt: wordSet("ao com como da das dos e em isso mas nao nunca os para por quando que quero sem sempre um uma voce"),
  fr: wordSet(
    "au aux avant avec ce dans des du est et il jamais je la le les mais ne nous pas pour que sans sur toujours un une vous",
  ),
  it: wordSet("che con dei del della di e gli il la mai non per prima quando sempre senza sono un una"),
  de: wordSet(
    "auf aus bitte das dem den der ein eine fur ich immer ist kein keine mit nicht nie niemals oder sie und von vor wir zu",
  ),
  nl: wordSet("aan altijd dat een en geen het ik je maar met naar niet nooit op van voor wij zijn"),
  sv: wordSet("aldrig alltid altid att av det ett har ikke inte jag jeg med och og pa ska som till"),
  pl: wordSet("ale czy dla jak jest na nie nigdy oraz prosze przed sie tylko w z zawsze ze"),
  tr: wordSet("ama asla bir bu daha degil icin ile lutfen ve zaman"),
  id: wordSet("dan dari dengan di ini itu jangan saya selalu tidak tolong untuk yang"),
};

/** Short words that stand for the longer ones that they begin. */
export const ABBREVIATIONS: ReadonlySet<string> = wordSet("app arg dep dev dir doc env gen lib max min var");

/** How an answer that accepts a proposal begins. */
export const ASSENT: ReadonlySet<string> =
  wordSet(`yes yeah yea yep yup y ok okay k sure agreed agree correct right exactly fine
  good great perfect absolutely definitely approved confirmed lgtm sgtm sounds works go proceed option
  si sim oui ja jawohl da tak evet vale claro certo daccord genau да так ага хорошо 是 好 对 對 可 行 は え う 네 예 응 좋아요`);

export const ASSENTING: RegExp =
  /^(?:(?:please|lets) do|do (?:it|that|so)|lets go|i agree|of course|for sure|by all means|makes sense|ship it)\b|^(?:please|always|obviously|indeed|alright)$/;

/** A reply that picks an option, by its label or by its place. */
export const PICK: RegExp =
  /^\W*(?:(?:no|yes|ok|okay|the|option|use|go with|do)\W+)*(?:([1-4a-d])(?=[,.!)](?:\s+\p{L}|\s*$)|\s*$)|(first|former|second|latter|third)(?= one| option|\W*$|,))/iu;

/** An agent adds these to say what a terse correction is about. They claim nothing beside words that were said. */
export const FRAMING: RegExp =
  /\b(?:(?:unless|until) (?:\w+ ){0,3}(?:asked|asks|requested|told)|add|writ(?:e|ing)|creat(?:e|ing)|run|keep|make|give|put|ask(?:s|ed)?|explicitly|agent|work|store|through|via|such|ones|explain|branch(?:es)?|other|code|files?|folders?|director(?:y|ies)|responses?|answers?|repl(?:y|ies)|messages?|format|style|changes?|calls?|commands?|version|librar(?:y|ies)|packages?|manage(?:r|ment)|dependenc(?:y|ies)|modify|edit)\b/gi;

const NUMBERS = wordSet("two three four five six seven eight nine ten eleven twelve");
const TENS = wordSet("twenty thirty forty fifty sixty seventy eighty ninety");

/** Other spellings of a word, and the one in which two texts are compared. */
const SPELLINGS: [RegExp, string][] = [
  [/\bpull requests?\b|\bprs\b/gi, "PR"],
  [/\bdbs?\b/gi, "database"],
  [/(?<![.\w])ts\b/gi, "typescript"],
  [/(?<![.\w])js\b/gi, "javascript"],
  [/\bk8s\b/gi, "kubernetes"],
  [/(?<=\b(?:node|next|vue|react|express))\.js\b/gi, ""],
  ...[...NUMBERS].map((word, at): [RegExp, string] => [new RegExp(`\\b${word}\\b`, "gi"), `${at + 2}`]),
  ...[...TENS].map((word, at): [RegExp, string] => [new RegExp(`\\b${word}\\b`, "gi"), `${at + 2}0`]),
];

/** One spelling for what has two, such as "PR" and "pull request", or "3" and "three". */
export function respell(text: string): string {
  return SPELLINGS.reduce((result, [other, spelling]) => result.replace(other, spelling), text);
}

/** Words whose meaning lies in what was said before. */
export const POINTERS: ReadonlySet<string> = wordSet("that this it those these them again same other former latter");

export const NEGATIONS: ReadonlySet<string> =
  wordSet(`not never no dont doesnt didnt wont wouldnt shouldnt mustnt cant cannot isnt
  arent wasnt havent nobody nothing neither nor stop avoid nunca jamas jamais pas nicht nie niemals kein keine nao non niente nessun nenhum ningun niet nooit не
  никогда нельзя 不 别 別 勿 禁`);

/** These deny too, though less plainly. After a negation they undo it: "never skip the tests". */
export const DENIALS: ReadonlySet<string> =
  wordSet(`avoids stopped quit dislike dislikes hate hates forbid forbidden ban banned disallowed prohibited refrain skip
  skipped skipping omit omitted remove removed drop dropped disable disabled exclude excluded forget without sin sans sem ohne senza без`);

/** Ways of saying "not" in several words, or in a script that does not part its words. */
export const DENYING_PHRASE: RegExp =
  /\b(?:rather you (?:didn.?t|wouldn.?t|not)|can(?:.?t|not) stand|not a fan of|no need (?:to|for)|(?:moved?|switch(?:ed)?|stay) away from|(?:sick|tired|rid|out) of|enough (?:with|of)|no-go|(?:we|i) used to|(?:turn|switch) off|arr[eê]te[zr]? de?|(?:deja|para|pare) de|smetti(?:la)? di)\b|\bh[oö]r auf\b,?|перестань|хватит|ない(?:で(?:ください)?)?|ません|지 ?마\S*|않\S*/gi;

/** A statement that has one of a pair, where its sentence has only the other, may be its opposite. */
export const ANTONYMS: [RegExp, RegExp][] = [
  [/\bmore\b/i, /\b(?:less|fewer)\b/i],
  [/\b(?:short(?:er)?|brief|concise|terse)\b/i, /\b(?:long(?:er)?|verbose|detailed)\b/i],
  [/\bsmall(?:er)?\b/i, /\b(?:big(?:ger)?|larger?)\b/i],
  [/\bbefore\b/i, /\bafter\b/i],
  [/\b(?:on(?=\W*$| by default)|(?<=(?:turn|switch)(?:ed)? )on\b|enabled?\b)/i, /\b(?:off|disabled?)\b/i],
  [/\bif\b/i, /\bunless\b/i],
];

/** A sentence that finds fault names what is not wanted, with no word against it. */
export const FAULT_FINDING: RegExp =
  /\b(?:bad|wrong|old|outdated|deprecated|slow|flaky|ugly|annoying|useless|pointless|noisy|confusing|dangerous|broken?|breaks|pain|mess|mistake|nightmare|sucks?|too|rid of)\b/i;

/** Other ways in which a fact can be against something. */
export const OPPOSITIONS: ReadonlySet<string> = wordSet(
  "only unless until except instead rather against off free wait ask leave",
);

/** Words that carry an order, and do not say what it is about. */
export const LIGHT_WORDS: ReadonlySet<string> =
  wordSet(`add adding added include including put make write writing keep run running allowed allow permitted ok okay fine
  again anymore longer pls sure get go usa usar utilise utiliser verwende nutze bitte favor really project repo codebase 要 请`);

/** With one of these, a clause is an order or a wish, whatever it begins with. */
export const ORDERS: ReadonlySet<string> = wordSet(
  "always please use prefer want like love need needs should must add include keep run write",
);

export const CONDITION: RegExp =
  /(?<![\p{L}-])(?:if|when|whenever|while|unless|untill?|till|except|as long as|in case|provided that|assuming|once (?:it|the|you|i|we|they)|si|cuando|salvo|excepto|quando|exceto|quand|sauf|wenn|falls|außer|tenzij|если|когда|кроме)(?![\p{L}-])|如果|除非/iu;

/** With one of these, a clause or a sentence makes an exception to the one before it. */
export const EXCEPTION: RegExp =
  /\b(?:only|except\w*|exempt|exclud\w+|unless|but|tho(?:ugh)?|although|however|aside|apart from|other than|at least|I mean (?!it)|(?:that|this)(?:['’]?s| is| goes| applies) (?:just )?(?:for|to)|(?:not|n['’]?t) (?:apply|count))\b/i;

/** A clause that opens in one of these ways says where or when the rest of its sentence holds. */
export const OPENS_LIMIT: RegExp =
  /^\W*(?:(?:and|so|just|not|never|ok|also)\s+)*(?:in|inside|within|outside|on|at|for|to|from|under|with|without|during|before|after|once|where|wherever|up to|provided|regarding|as for)\s(?!(?:now|here) on|(?:the )?(?:future|record|love|good)|fact|general|reflection)/i;

/** Grammar words that bound or soften an order, each with the words by which a statement keeps that. */
export const QUALIFIERS: [set: RegExp, kept: RegExp][] = [
  [/\b(?:only|unless|until|without)\b/i, /\b(?:only|unless|until|without|except|other than|before)\b/i],
  [/\b(?:if|when|whenever)\b/i, /\b(?:if|when|whenever)\b/i],
  [/\bbefore\b/i, /\b(?:before|first)\b/i],
  [/\bafter\b/i, /\bafter\b/i],
  [/\bsome\b/i, /\bsome\b/i],
  [/^or\b/i, /\b(?:or|never|not|no)\b|n['’]t\b/i],
  [
    /\b(?:may|you can|(?:is|are|['’]s) (?:fine|ok|okay|allowed))\b(?!['’]t| ?not)/i,
    /\b(?:may|can|fine|ok|okay|allowed)\b/i,
  ],
];

/** These carry the talk, or say that a rule lasts and holds here, as every stored rule does. */
export const ASIDES: RegExp =
  /\b(?:from (?:now|here|today) on(?: out)?|from today|going forward|in (?:the )?future|every time|each time|(?:go|switch(?:ed)?) back|(?:(?:in|for|on) )?(?:this|our) (?:repo|project|codebase)|(?:in|for|on|across) (?:all|any|every)(?: of)?(?: my| our)? (?:projects?|repo\w*)|(?:and )?not just|for everything|of course|sounds good|the other one|remember|btw|fyi|ugh|hm+|one (?:more )?thing(?: though)?|however|kindly|note(?= th)|anything|yes|yeah|yep|nope|nah|say(?:s|ing)?|shall|done|these|those|too(?=\W*$))\b|以[后後]/gi;

/** These have the look of a condition, and set none. */
export const NO_CONDITION: RegExp =
  /\b(?:(?:check|see|ask|know|wonder|verify|sure|me|even|as) (?:if|when)|(?:if|when|whenever) (?:at all |it'?s )?(?:possible|needed|necessary|required|applicable|any|so|yes|not|ok|okay|you (?:can|could|want|like|don'?t mind|would|ask me)|that'?s \w+)|not only|\w+-only|a while)\b/gi;

/** No wording makes a lasting rule of what was said for one occasion, unless the person also said that it lasts. */
export const ONCE: RegExp =
  /\b(?:(?:just )?this (?:time|once|one time)|just (?:once|today)|for (?:once|today|tonight)|today only|^today|(?:for|in|on) this (?:one|task|session|conversation|chat|case|run|pr|pull request|commit|change|fix|ticket|branch)|[ed]+sta vez|cette fois|diesmal|stavolta)\b|这次|這次|今回|이번|этот раз/i;

/** It limits an order, unless it is where one starts, or the day on which something happened. */
export const TODAY: RegExp =
  /^(?!.*\b(?:\w{3,}ed|was|were|had|did|told|said|broke|ran|got|went|made|lost|times?|twice|again|you keep)\b).*(?<!\b(?:from|of|since|starting|by) )\b(?:today|tonight|this (?:morning|afternoon|evening))\b(?!['’]s)/is;

export const LASTING: RegExp = /\b(?:always|never|from now on|next time|future|going forward|every time)\b/i;

export const FOR_NOW: RegExp =
  /\b(?:for now|right now|(?:at|for) the (?:moment|time being)|temporarily|this (?:week|sprint)|por ahora|por enquanto|pour l.instant|vorerst|erstmal|per ora)\b|暂时|暫時|とりあえず/i;

/** As the place where a rule holds, these are no limit. */
export const EVERYWHERE: RegExp =
  /\b(?:projects?|repos?|repositor(?:y|ies)|code(?:bases?)?|our team|future|here on|now on|general|mind|fact|all|every\w*|any\w*)\b/i;

/** Between a negation and a quote, these mean that the quote is not what is denied: "don't forget to …". */
export const ENDS_NEGATION: ReadonlySet<string> =
  wordSet(`forget hesitate without unless until except before but so instead just because
  since only rather and then therefore pero sino mais sondern aber mas но а`);

/** Before a negation, these make it a reproach or a condition, and no denial: "why didn't you …". */
export const SUSPENDS_NEGATION: ReadonlySet<string> = wordSet("why if when whenever unless how you youre youve still");
