import { WEEKDAYS } from "./grammar.ts";
import { oneOf } from "./list.ts";

/** Says of a plain statement that it is so everywhere, or will stay so. */
export const LASTING = oneOf(`
  (?<!\\b(?:is|are) (?:\\w+ )?)everywhere$, for good$, permanently, (?:all )?year[- ]round, from here on, no exceptions,
  (?:in|for|across) (?:this|our) (?:repo|repository|project|codebase|house), as of (?:today|(?:this|last) \\w+),
  (?:is|are) (?!not )(?:for )?(?:\\w+[- ]){1,2}only`);

/** A time that comes round again. */
export const RECURRING = oneOf(`
  ${WEEKDAYS}s, weekends, weekdays, every (?:other )?(?:${WEEKDAYS}|weekday|week|month|quarter|night|morning),
  (?:first|last|\\d+(?:st|nd|rd|th)) (?:\\w+ )?of (?:the|each|every) month`);

/** Verbs that say how things of a kind are arranged, in their base form. */
export const ARRANGING_VERBS = oneOf(`
  belong, live, come from, comes from, counts? as, go(?:es)? (?:to|in|into|through|via|under|out|on), require, target,
  happen (?:on|in|at), (?:get|need)s? (?:\\S+ ){0,2}(?:approvals?|sign-?off|reviews?|tests?|auth\\w*|tickets?|receipts?),
  (?:get|gets|are|is) (?:deployed|reported|filed|billed|paid|approved|tracked|logged|named|hosted|handled|managed) (?:on|to|in|by|with|under|through)`);

/** What "we" do as a matter of course. */
export const CUSTOM_VERBS = oneOf(`
  follow, observe, host, deploy, bill, invoice, pay, ship, release, track, meet, indent, name, version, buy, order,
  bank, charge, celebrate, keep(?! \\w+ing| getting| it| the| them| this)`);

/** What a team does to something that it will not have again. */
export const ENDING_VERBS = oneOf(`
  killed(?: off)?, scrapped, retired, shut down, ripped out, stopped using, discontinued, decommissioned, ditched, sunset,
  abandoned, phased out, closed down, sold, archived`);

/** What sets limits that nobody in the conversation can change. */
export const AUTHORITIES = oneOf(`
  prod, production, staging, ci, company, legal, compliance, security, finance, hr, policy, client, customer, vendor,
  landlord, school, bank, insurance, firewall, proxy`);

export const DUTY_VERBS = oneOf(
  "handles, owns, runs, covers, approves, manages, leads, maintains, looks after, signs off",
);

/** What happens to a person once, and changes what is true of them. */
export const LIFE_EVENTS = oneOf(`
  (?:got|was|been) promoted, got (?:married|engaged|divorced), retired(?= from|$), took over as,
  (?:was|been) diagnosed with, (?:quit|gave up|given up|stopped) (?:smoking|drinking|alcohol|caffeine|meat|sugar),
  (?:taken|took) up, drive an?`);
