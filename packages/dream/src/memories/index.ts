export { type ChooseOptions, type ChosenMemories, chooseMemories, type Memory } from "./choose.ts";
export { type News, readNews } from "./news.ts";
