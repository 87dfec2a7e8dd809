type Name = "ar" | "da" | "de" | "es" | "fi" | "fr" | "it" | "nl" | "no" | "pt" | "ru" | "sv" | "tr";

declare const snowball: {
  stemmers(): Record<Name, () => { stemmer(word: string): string }>;
  grammar: Record<Name, () => { stopwords: string[] }>;
};
export = snowball;
