import { oneOf } from "./list.ts";

// Each list holds, in order: Spanish, Portuguese, French, Italian, German, Dutch, Polish, Russian, Ukrainian, Turkish,
// Indonesian, Vietnamese, Arabic, Hindi, Chinese, Japanese and Korean.

/** Opens a sentence that is to be remembered. */
export const REMEMBER_FIRST = oneOf(`
  recuerd[ae](?: que)?, acuérdate de que, ten en cuenta que, no olvides que
  lembre(?:-se)?(?: de)?(?: que), lembre-se, lembra(?:-te)?(?: de)? que, não (?:se )?esqueça (?:de )?que
  (?:souviens|rappelle)-toi(?: que| qu')?, (?:souvenez|rappelez)-vous(?: que| qu')?, retiens(?: que| qu')?,
  n'oubliez? pas (?:que|qu')
  ricorda(?:ti)?(?: che)?, tieni a mente che
  merke? dir, merken sie sich, denk(?:e)? d(?:a)?ran, vergiss nicht
  onthoud(?: dat)?
  zapamiętaj, pamiętaj
  запомни(?:те)?, помни(?:те)?, имей в виду
  запам'ятай(?:те)?, пам'ятай(?:те)?
  unutma(?: ki)?, şunu hatırla
  ingat(?:lah)?(?: bahwa)?
  (?:hãy )?(?:ghi )?nhớ (?:rằng|là), hãy nhớ
  تذك[ّ]?ر(?: أن(?= ))?
  याद (?:रखो|रखें|रखना|रखिए)(?: कि)?`);

/** The same, in scripts that put no space after it. */
export const REMEMBER_UNSPACED = oneOf(`
  (?:[请請]你?|帮我)[记記]住, 你?[记記]住(?=[\\s:：，,我]), [请請][记記]得, [别別]忘了, 覚えて(?:おいて)?(?:ください|ね)?(?=[:：、]), 기억해(?: ?줘| ?주세요| ?둬)?(?=[:：,])`);

/** Closes a sentence that is to be remembered. */
export const REMEMBER_LAST = oneOf(`
  unutma, hatırla, याद (?:रखो|रखें|रखना|रखिए)
  (?:ということを|ことを|[とを])?(?:覚えて|忘れないで)(?:おいて|いて)?(?:ください|下さい|ね)?, (?<=，)[请請]?[记記]住(?:这一点|這一點)?
  기억해(?: ?줘| ?주세요| ?둬)?, 기억하세요`);

export const FROM_NOW_ON_SPACED = oneOf(`
  a partir de ahora, de ahora en adelante, desde ahora
  a partir de agora, de agora em diante, daqui (?:em diante|para (?:a )?frente|pra frente)
  désormais, dorénavant, [àa] partir de maintenant, à l'avenir
  d'ora in (?:poi|avanti), da (?:ora|adesso) in (?:poi|avanti)
  ab (?:jetzt|sofort), von (?:nun|jetzt) an, in zukunft, künftig
  vanaf nu, voortaan
  od teraz, od tej pory
  отныне, впредь, с этого момента, с сегодняшнего дня, теперь всегда
  відтепер, надалі
  bundan (?:sonra|böyle)
  mulai sekarang
  từ (?:bây )?giờ(?: trở đi)?, từ nay(?: trở đi)?
  من الآن(?: فصاعد(?:ا|ًا|اً))?
  अब से, आगे से
  앞으로는?, 이제부터는?, 지금부터는?`);

export const FROM_NOW_ON_UNSPACED = oneOf(`
  [从從](?:现在|現在|今天)(?:开始|開始|起), [从從]今以[后後], 今后, 今後(?=[は、，,請都]), 以[后後](?=[请請都别別不要用，]), これからは, 今度から, 次回から`);

/** Days and weeks that are named by how far off they are. */
export const RELATIVE_DAYS = oneOf(`
  (?<!la )mañana, hoy, ayer, semana que viene, próxima semana, amanhã, hoje, ontem, demain, aujourd'hui, hier soir
  semaine prochaine, domani, oggi, ieri, prossima settimana, (?<!am |jeden )(?:über|over)?morgen, heute, gestern
  nächsten? (?:woche|monat), vandaag, gisteren, volgende week, jutro, dzisiaj, wczoraj, (?:после)?завтра, сегодня, вчера
  следующей неделе, сьогодні, yarın, bugün, besok, hari ini, ngày mai, hôm nay, غدا, اليوم, कल, आज`);

export const RELATIVE_DAYS_UNSPACED = oneOf(
  "[明今昨后後前][天晚], [下上这這本](?:个|個)?(?:周|週|星期|月), 明後?日, 今[日夜週月], 昨日, [来先][週月], 내일, 모레, 오늘, 어제, 다음 ?[주달]",
);

export const PLEASE = oneOf(`
  por favor, s'il (?:te|vous) pla[iî]t, per favore, bitte, alsjeblieft, proszę, пожалуйста, будь ласка, lütfen,
  tolong, من فضلك, कृपया`);

/** "That", where it follows the comma after "remember". */
export const THAT = oneOf("że, что, що");
