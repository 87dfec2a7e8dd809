import { wordSet } from "./word-set.ts";

/** What follows one of these in its clause is what is not wanted. */
export const NEGATIONS = wordSet(`
  not no never dont doesnt didnt cant cannot wont shouldnt mustnt isnt arent
  avoid avoids stop without instead rather nor neither over than
`);

/** Words that two statements of one thing need not share. */
export const FILLER = wordSet(`
  a an the this that these those it its i im ive id me my we weve our us you your they their them user users
  is are was were be been being am do does did have has had will would can could should shall must may might
  to of in on at for with by from as into and or but so if when whenever then there here also too
  please just really very always ever any all every each some now again btw ok okay yeah maybe probably think
  use uses using used want wants like likes prefer prefers need needs make sure remember let lets
`);
