/** Words that fit any subject, and so say little of one. */
export const VAGUE_WORDS = `
add allow always ask best call change check choose chose code current currently day decide default file find
first get give go goes good handle happen help keep kind know last let like live long look make mean need never new next often
ok okay one policy prefer preference project put remember remind right rule run said say see set still take talk team tell thing think
time today try use usual usually want way week work write yes`;
