import { wordSet } from "@botholomew/base";

/** Words besides grammar that give a request or a rule its shape, and say nothing of its subject. */
export const SHAPE_WORDS = wordSet(`
  actually already always another arent around back cannot cant couldnt didnt doesnt dont either etc even every
  everything get gets getting give go goes going gone good got great havent however id ill im instead isnt ive know let
  lets like look looks looking maybe need needed needs never nothing ok okay one ones onto others per pls prefer prefers
  put rather really remember right said say see seem seems shouldnt since still sure take tell thank thanks thats theres
  thing things think though try unless upon use used user uses using via want wants wasnt way well weve whats whenever
  within without wont wouldnt yeah yes yet won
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
