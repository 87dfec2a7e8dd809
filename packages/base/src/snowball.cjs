// CommonJS, because only `require` can load a module on first use without making every caller asynchronous.

/** Each language's stemmer, which Snowball's compiler generated, and its grammar words. */
module.exports = {
  ar: [() => require("@orama/stemmers/arabic"), () => require("@orama/stopwords/arabic")],
  da: [() => require("@orama/stemmers/danish"), () => require("@orama/stopwords/danish")],
  de: [() => require("@orama/stemmers/german"), () => require("@orama/stopwords/german")],
  es: [() => require("@orama/stemmers/spanish"), () => require("@orama/stopwords/spanish")],
  fi: [() => require("@orama/stemmers/finnish"), () => require("@orama/stopwords/finnish")],
  fr: [() => require("@orama/stemmers/french"), () => require("@orama/stopwords/french")],
  it: [() => require("@orama/stemmers/italian"), () => require("@orama/stopwords/italian")],
  nl: [() => require("@orama/stemmers/dutch"), () => require("@orama/stopwords/dutch")],
  no: [() => require("@orama/stemmers/norwegian"), () => require("@orama/stopwords/norwegian")],
  pt: [() => require("@orama/stemmers/portuguese"), () => require("@orama/stopwords/portuguese")],
  ru: [() => require("@orama/stemmers/russian"), () => require("@orama/stopwords/russian")],
  sv: [() => require("@orama/stemmers/swedish"), () => require("@orama/stopwords/swedish")],
  tr: [() => require("@orama/stemmers/turkish"), () => require("@orama/stopwords/turkish")],
};
