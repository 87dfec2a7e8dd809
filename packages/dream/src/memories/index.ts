export { type ChooseOptions, type ChosenMemories, chooseMemories, type Memory } from "./choose.ts";
export type { Passage } from "./passages/passage.ts";
export type { GivenPassage } from "./passages/setting.ts";
export { type Recalled, type RecallOptions, recall, renderRecalled } from "./recall.ts";
