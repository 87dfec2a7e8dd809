// CommonJS, because only `require` can load a module on first use without making every caller asynchronous.

module.exports = {
  stemmers: () => require("./stemmers.cjs"),
  grammar: {
    ar: () => require("@orama/stopwords/arabic"),
    da: () => require("@orama/stopwords/danish"),
    de: () => require("@orama/stopwords/german"),
    es: () => require("@orama/stopwords/spanish"),
    fi: () => require("@orama/stopwords/finnish"),
    fr: () => require("@orama/stopwords/french"),
    it: () => require("@orama/stopwords/italian"),
    nl: () => require("@orama/stopwords/dutch"),
    no: () => require("@orama/stopwords/norwegian"),
    pt: () => require("@orama/stopwords/portuguese"),
    ru: () => require("@orama/stopwords/russian"),
    sv: () => require("@orama/stopwords/swedish"),
    tr: () => require("@orama/stopwords/turkish"),
  },
};
