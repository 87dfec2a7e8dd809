/** The word lists of the rules that read a quote. All are lower case, with no accents or apostrophes. */

import { wordSet } from "@botholomew/base";

/** The commonest words of each language, which tell languages apart and say nothing of a subject. */
export const FUNCTION_WORDS: Record<string, ReadonlySet<string>> = {
  en: wordSet(`a about after all also always am an and any are as at be because been before but by can cant could did do does
    dont each ever every for from had has have he her here his how i if im in instead into is it its just let lets like may
    me more must my need needs never no not now of on only or our over person please prefer prefers rather she should so
    some than thanks that the their them then there these they this those to up us use used user uses using very want wants
    was we were what when where which who why will with would you your`),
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
export const ABBREVIATIONS: ReadonlySet<string> = wordSet("app arg dep dev dir doc env lib max min var");

/** How an answer that accepts a proposal begins. */
export const ASSENT: ReadonlySet<string> =
  wordSet(`yes yeah yea yep yup y ok okay k sure agreed agree correct right exactly fine
  good great perfect absolutely definitely approved confirmed lgtm sgtm sounds works go proceed option
  si sim oui ja jawohl da tak evet vale claro certo daccord genau да так ага хорошо 是 好 对 對 可 行 は え う 네 예 응 좋아요`);

/** Words whose meaning lies in what was said before. */
export const POINTERS: ReadonlySet<string> = wordSet("that this it those these them again same former latter");

export const NEGATIONS: ReadonlySet<string> =
  wordSet(`not never no dont doesnt didnt wont wouldnt shouldnt mustnt cant cannot isnt
  arent wasnt havent nobody neither nor stop avoid nunca jamas jamais pas nicht nie niemals kein keine nao non niet nooit не
  никогда нельзя`);

/** Other ways in which a fact can be against something. */
export const OPPOSITIONS: ReadonlySet<string> =
  wordSet(`without only unless until except instead rather avoids stopped dislike dislikes
  hates against forbidden banned disallowed refrain skip omit remove removed drop dropped off disable disabled wait ask
  sin sans sem ohne senza без`);

/** Between a negation and a quote, these mean that the quote is not what is denied: "don't forget to …". */
export const ENDS_NEGATION: ReadonlySet<string> =
  wordSet(`forget hesitate without unless until except before but so instead just because
  since only rather and then therefore pero sino mais sondern aber mas но а`);

/** Before a negation, these make it a reproach or a condition, and no denial: "why didn't you …". */
export const SUSPENDS_NEGATION: ReadonlySet<string> = wordSet("why if when whenever unless how you youre youve still");
