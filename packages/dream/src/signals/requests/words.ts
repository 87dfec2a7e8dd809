import { wordSet } from "@botholomew/base";

/** These say nothing of what is wanted. */
export const FILLER: ReadonlySet<string> = wordSet(`
  a an the this that these those it its they them their there here i me my we us our you your u he she is are was were be been being am
  do does did done doing have has had having will would shall should can could may might must need needs want wants like let lets
  to of in on at by for from with into onto about as up out over then than so and or but if when while where which what why how who
  also too just only really very again still now always ever all any some each every both more most other same such own well
  please pls plz thanks thank ok okay yes yeah yep sure right good great fine nice first next last one ones thing things something
  anything everything stuff way etc make makes use uses using used ensure remember told said say think know no see get got go going ahead
  keep try give take put able ll ve re im id necessary accordingly properly instead rather prefer time`);

/** The steps of everyday work. Asking for nothing but these is a routine, unless it is to forbid or to insist. */
export const ROUTINE: ReadonlySet<string> = wordSet(`
  commit push pull merge pr prs rebase stage git change changes fix run test tests build check continue proceed start stop finish resume
  implement apply add create open close update remove delete write read look show review verify work plan phase step task issue issues
  file files code error errors bug new current remaining latest following above option approve move help explain investigate find`);

export const NEGATION: RegExp =
  /\b(?:not|never|don['’]?t|doesn['’]?t|shouldn['’]?t|mustn['’]?t|avoid|stop \w+ing|no (?:more|need|longer))\b|^no \w/i;

/** What follows one of these plays another part than what stands before it, as in "tabs over spaces". */
export const SETS_AGAINST: ReadonlySet<string> = wordSet("over than instead before after without");

/** The terms that turn a request round or limit it, when they are added to it. */
export const TURNING: RegExp = /^!?(?:|off|less|fewer|without|except|unless|skip|disabl|remov|delet|drop|undo|revert)$/;

export const INSISTENCE: RegExp = /\b(?:always|every time|from now on|before|after|each|per)\b/i;

/** A request has one of these in it, or opens with one of the verbs. */
export const ASKING: RegExp =
  /\b(?:always|never|don['’]?t|do not|should\w*|must|please|pls|plz|ensure|make sure|remember|prefer|rather|instead|need to|needs to|have to|[iw]e? (?:want|like|said|told|will)|can (?:you|we)|could you|let['’]?s|forg[eo]t|missed|why did|again|per|only)\b/i;

export const OPENING_VERBS: ReadonlySet<string> = wordSet(`
  use keep avoid stop no run add update create make write put follow check test verify ask wait bump commit push pull merge branch
  checkout fetch clean delete remove leave move name call reply answer respond speak stick switch start open close read look review
  include mention document explain format sort split squash rebase sign link tag wrap prefix work do go give show tell be try perform
  complete prepare organize publish deploy release install build lint activate treat skip drop limit set save store log`);

export const OPENERS: ReadonlySet<string> = wordSet("also and then now but so ok okay yes first just next finally");
