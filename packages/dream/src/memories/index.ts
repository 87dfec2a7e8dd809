export { type ChooseOptions, type ChosenMemories, chooseMemories, type Memory } from "./choose.ts";
