import { isObject, type Json, objectOf, stringOf } from "@botholomew/base";
import type { Answer } from "../../conversation.ts";
import { blocksOf } from "../../input/json.ts";
import { answerTo } from "../answers.ts";

const OPENING = /^[^"\n]{0,80}answered[^"\n]{0,40}: "/;
const CLOSING = /\. (?:You can now continue with|Read the answers carefully)[^"]*$/;
const ANSWER_END = /"(?=$|, "| user notes: | selected preview:)|\n/;
const NOTES = " user notes: ";

/** What a person chose or wrote in a question dialog: from the record's own fields, or else from the result's wording. */
export function readAnswers(input: unknown, result: unknown, text: string): Answer[] {
  const questions = blocksOf(objectOf(input).questions);
  const { answers, annotations, response } = objectOf(result);
  const given = isObject(answers)
    ? Object.keys(answers).map((question: string): string[] => [
        question,
        [answers[question]].flat().map(stringOf).join(", "),
        stringOf(objectOf(objectOf(annotations)[question]).notes),
      ])
    : parseWording(text, questions);
  return [...given, ["", stringOf(response)]].flatMap(
    ([question = "", answer = "", notes = ""]: string[]): Answer[] => {
      const asked = questions.find((one: Json): boolean => one.question === question) ?? { question };
      const remark = notes.trim() === answer.trim() ? "" : notes;
      return [answerTo(asked, answer), answerTo(answer ? {} : asked, remark)];
    },
  );
}

/** `"Question"="Answer" user notes: Notes, "Question"="Answer"`, in which nothing is escaped. */
function parseWording(text: string, questions: Json[]): string[][] {
  if (!OPENING.test(text)) return [];
  const [first = "", ...pieces] = text.replace(OPENING, "").replace(CLOSING, "").split('"="');
  let question = first;
  return pieces.map((piece: string, index: number): string[] => {
    const end = index === pieces.length - 1 ? piece.length : findNextQuestion(piece, questions);
    const own = piece.slice(0, end);
    const [head = "", notes = ""] = own.split(NOTES);
    const answer =
      head.endsWith('"') && !head.includes('" selected preview:') ? head.slice(0, -1) : head.split(ANSWER_END)[0];
    const given = [question, answer ?? "", notes];
    question = piece.slice(end + ', "'.length);
    return given;
  });
}

function findNextQuestion(piece: string, questions: Json[]): number {
  const known = questions.map(({ question }: Json): string => `, "${question}`).find((one) => piece.endsWith(one));
  if (known) return piece.length - known.length;
  const afterAnswer = piece.indexOf('", "');
  if (afterAnswer !== -1) return afterAnswer + 1;
  return piece.includes(', "') ? piece.indexOf(', "') : piece.length;
}
