import { oneOf, pattern } from "./list.ts";

const LATELY = "(?:now |just |have |\\w+ly )*";
const DIETS = oneOf("vegan, vegetarian, pescatarian");

const OCCUPATIONS = oneOf(`
  \\w+(?:ist|ician|ographer), engineer, developer, programmer, designer, nurse, doctor, teacher, student, lawyer,
  manager, writer,
  researcher, analyst, accountant, architect, consultant, professor, founder, freelancer, chef, editor, pilot, sre,
  dev, admin`);

/** Facts about a person that have one value at a time, however they are worded. */
export const PROFILE: [name: string, wording: RegExp][] = [
  [
    "name",
    pattern`^(?:my name is|i go by
    |(?:always )?(?:call|address) me(?: as)?(?= \S+(?: \S+)?(?:,|$))(?! (?:at|on|before|after|when|if|back))) `,
  ],
  [
    "home",
    pattern`^(?:i|we) ${LATELY}(?:live in|am (?:based|living) in|(?:moved|relocated)(?: from .+)? to) (?!an? |different )`,
  ],
  ["manager", /^[Mm]y (?:new )?(?:manager|boss) is (?:now )?\p{Lu}|\bI (?:now )?report to \p{Lu}/u],
  ["employer", pattern`^i ${LATELY}(?:(?:work|am working) (?:at|for)|started (?:working|a new job) (?:at|with)) `],
  [
    "occupation",
    pattern`^(?:i ${LATELY}work as |my (?:job|role|title) is (?!to )
    |i am ${LATELY}an? (?:[\w-]+ ){0,3}${OCCUPATIONS}(?= at | in | for | with | who |,|$))`,
  ],
  ["time-zone", pattern`^(?:my time ?zone is|i am ${LATELY}(?:in|on) .*\b(?:time ?zone|utc|gmt|cet|[ecmp][sd]t)\b)`],
  ["diet", pattern`^i (?:am|went|have gone|became|have been) (?:now |no longer |not )?(?:a )?${DIETS}\b`],
  ["age", pattern`^i (?:am|just turned|turned) \d\d(?: years old| now|$)`],
  ["car", pattern`^i ${LATELY}drive an? `],
];

export const RELATIONS = oneOf(`
  wife, husband, partner, spouse, girlfriend, boyfriend, fianc[eé]e?, son, daughter, kids?, child(?:ren)?, baby,
  mother, mom, mum,
  father, dad, parents, sisters?, brothers?, sons, daughters, grand\\w+, aunt, uncle, niece, nephew, cousin, dogs?,
  cats?, pupp(?:y|ies),
  boss, manager, doctor, dentist, therapist, landlord, accountant, roommate, co-?founder, assistant, best friend`);
