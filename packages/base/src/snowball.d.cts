declare const snowball: Record<
  "ar" | "da" | "de" | "es" | "fi" | "fr" | "it" | "nl" | "no" | "pt" | "ru" | "sv" | "tr",
  [() => { stemmer: (word: string) => string }, () => { stopwords: string[] }]
>;
export = snowball;
