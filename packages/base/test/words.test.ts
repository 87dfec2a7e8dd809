import { expect, test } from "@jest/globals";
import { foreignStems, languageOf, splitWords, stem, stemsToFind } from "../src/index.ts";

test("words are lower case, and alike however their accents are encoded", () => {
  expect(splitWords("Don’t—use Cafe\u0301 ＡＢ_c")).toEqual(["don", "t", "use", "café", "ab", "c"]);
  expect(splitWords("C++, C#", { symbols: true })).toEqual(["c++", "c#"]);
  expect(splitWords("東京都", { unspaced: "pairs" })).toEqual(["東京", "京都"]);
});

test("an identifier is followed by its parts", () => {
  const words = splitWords("parseHTTPReply utf8Text URLs Plain", { parts: true });
  expect(words.join(" ")).toBe("parsehttpreply parse http reply utf8text utf8 text urls plain");
});

test("forms of a word share a stem, and words that only begin alike do not", () => {
  expect(stem("committing")).toBe(stem("commits"));
  expect(stem("deploys")).toBe(stem("deployment"));
  expect(stem("connection")).toBe(stem("connected"));
  expect(stem("commit")).not.toBe(stem("comment"));
  expect(stem("накладных")).toBe(stem("накладные"));
  expect(stem("الكتاب")).toBe(stem("كتاب"));
});

test.each([
  ["es", "Las configuraciones de los hornos están en la nave.", "configuración"],
  ["pt", "As configurações não estão em uma pasta com os testes.", "configuração"],
  ["fr", "Les journaux sont dans le dossier du serveur.", "journal"],
  ["de", "Wir sichern die Daten mit den Büchern.", "Buch"],
  ["it", "Le fatture sono nella cartella del cliente.", "fattura"],
  ["nl", "De boeken liggen niet op het bureau.", "boek"],
  ["sv", "Fakturorna är inte i mappen och vi har inga.", "faktura"],
  ["fi", "Kirjat ovat talossa ja se on lukittu.", "talo"],
  ["tr", "Bu dosyaları her gün ve bir kez yedekle.", "dosya"],
])("a word of a text in %s is found in another form", (language, text, query) => {
  expect(languageOf(splitWords(text))).toBe(language);
  const held = foreignStems(splitWords(text));
  expect(stemsToFind(query.toLowerCase(), null).filter((each) => held.includes(each))).toHaveLength(1);
});

test.each(["Do not let the man die on a ski trip", "var os = require('os')", "CI runs on Windows", "postgres port"])(
  "%j is in no other language",
  (text) => expect(foreignStems(splitWords(text))).toEqual([]),
);
