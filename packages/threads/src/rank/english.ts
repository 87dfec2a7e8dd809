/** Words that are often about the asking ("remind me what we said last time"), and so count for less. */
export const FRAMING_WORDS = `
remind remember recall mention mentioned discuss discussed talk talked said say told tell ask asked chat conversation
previous previously earlier earliest later latest last first past recent recently lately current currently today yesterday
day days week weeks month months year years time times total number amount long often order since
think thinking wonder wondering know want need like get got go going give suggest suggestions recommend recommendations
advice tips ideas help bit quite really thing things kind type different`;

/** Forms that a stemmer cannot bring together. */
export const IRREGULAR_FORMS = `
become became|begin began begun|bend bent|bite bitten|blow blew blown|break broke broken|bring brought|build built
burn burnt|buy bought|catch caught|choose chose chosen choice|come came|deal dealt|dig dug|draw drew drawn|drink drank drunk
drive drove driven|eat ate eaten|fall fell fallen|feed fed|feel felt|fight fought|find found|fly flew flown flight
forbid forbade forbidden|forget forgot forgotten|freeze froze frozen|get got gotten|give gave given|go went gone
grow grew grown|hang hung|hear heard|hide hid hidden|hold held|keep kept|know knew known|lead led|learn learnt|leave left
lend lent|lose lost loss|make made|mean meant|meet met|pay paid payment|rebuild rebuilt|rewrite rewrote rewritten
ride rode ridden|ring rang rung|rise rose risen|run ran|say said|see saw seen|seek sought|sell sold sale|send sent
shake shook shaken|shoot shot|show shown|sing sang sung|sink sank sunk|sit sat|sleep slept|speak spoke spoken|spend spent
spin spun|stand stood|steal stole stolen|stick stuck|strike struck|swim swam swum|take took taken|teach taught
tear tore torn|tell told|think thought|throw threw thrown|understand understood|undo undid undone|wake woke woken
wear wore worn|win won|withdraw withdrew withdrawn|write wrote written|decide decision|fail failure|analyse analyze analysis
child children|person people|man men|woman women|foot feet|tooth teeth|mouse mice|wife wives|knife knives|shelf shelves
index indices|matrix matrices|criterion criteria`;
