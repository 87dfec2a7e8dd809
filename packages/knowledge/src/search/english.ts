/** Words that give a question its shape rather than its subject. */
export const STOP_WORDS = `
a about again all also am an and any anything are aren as at be because been being both but by can could couldn d did
didn do does doesn doing don done each else ever for from had hadn has hasn have haven having he her here hers him his how
i if in into is isn it its just let ll m many may me might mine more most much must my myself no nor not now of off ok okay
on once only or other our ours out over own please re s same shall she should shouldn so some something still such t than
that the their them then there these they this those through to too up us ve very was wasn we were weren what when where
whether which while who whom whose why will with would wouldn yes you your yours`;

/** Words that fit any subject, and so say little of one. */
export const VAGUE_WORDS = `
add after allow always ask before best call change check choose chose code current currently day decide default file find
first get give go goes good handle happen help keep kind know last like live long look make mean need never new next often
one policy prefer preference project put remember remind right rule run said say see set take talk team tell thing think
time today try use usual usually want way week work write`;
