// Apart from snowball.cjs, so that the hooks' bundles need not parse these before every prompt.

module.exports = {
  ar: () => require("@orama/stemmers/arabic"),
  da: () => require("@orama/stemmers/danish"),
  de: () => require("@orama/stemmers/german"),
  es: () => require("@orama/stemmers/spanish"),
  fi: () => require("@orama/stemmers/finnish"),
  fr: () => require("@orama/stemmers/french"),
  it: () => require("@orama/stemmers/italian"),
  nl: () => require("@orama/stemmers/dutch"),
  no: () => require("@orama/stemmers/norwegian"),
  pt: () => require("@orama/stemmers/portuguese"),
  ru: () => require("@orama/stemmers/russian"),
  sv: () => require("@orama/stemmers/swedish"),
  tr: () => require("@orama/stemmers/turkish"),
};
