import { wordSet } from "@botholomew/base";

/** Words that give a request or a rule its shape, and say nothing of its subject. */
export const SHAPE_WORDS = wordSet(`
  about above actually after again against ago all already also always am an and another any anything are arent around as
  at back be because been before being below between both but by can cannot cant could couldnt did didnt do does doesnt
  doing done dont down during each either else etc even ever every everything few for from further get gets getting give
  go goes going gone good got great had has have havent having he her here him his how however id if ill im in instead
  into is isnt it its itself ive just know let lets like look looks looking may maybe me might more most much must my
  need needed needs never no nor not nothing now of off ok okay on once one ones only onto or other others our ours out
  over own per please pls prefer prefers put rather really remember right said same say see seem seems shall she should
  shouldnt since so some something still such sure take tell than thank thanks that thats the their them then there
  theres these they thing things think this those though through to too try under unless until up upon us use used user
  uses using very via want wants was wasnt way we well were weve what whats when whenever where whether which while
  who whose why will with within without wont would wouldnt yeah yes yet you your yours yourself
`);

/** Words that turn up in most talk with an agent, whatever it is about. Sharing one is weak evidence of a subject. */
export const EVERYDAY_WORDS = wordSet(`
  able access action add agent ahead allow analysis analyze app apply approach ask available base best better big branch
  break bug build call case change check claude clean clear code codebase come command comment commit complete component
  config consider contain content context continue correct create current data day default define description detail
  different directly directory display doc document documentation edit empty end enough ensure error example exist
  expect explain fail feature field file find fine finish first fix flow folder follow format found full function
  generate handle happen help high idea implement implementation improve include info information input instruction issue
  item keep large last later latest leave level line list load local logic long main make many md mean message method
  miss mode model move multiple name new next note number old open option order output package page part pass path
  pattern phase place plan point possible pr previous problem proceed process product project proper properly provide push question
  read ready real reason reference related remove repo repository request require research result return review run
  save script second section separate session set setting setup short show simple single skill small source specific src start state
  status step stop structure suggest summary support system task test text time tool top true two type understand update
  users value verify version view wait whole work write wrong
`);
