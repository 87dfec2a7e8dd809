export { listTeamFiles, TEAM_FOLDER } from "../project/team/files.ts";
export { readTeam } from "../project/team/team.ts";
export { type ChooseOptions, type ChosenMemories, chooseMemories, type Memory } from "./choose.ts";
export { type News, readNews } from "./news.ts";
export type { GivenPassage } from "./passages/offer.ts";
export type { Passage } from "./passages/passage.ts";
export { type Recalled, type RecallOptions, recall, renderRecalled } from "./recall.ts";
