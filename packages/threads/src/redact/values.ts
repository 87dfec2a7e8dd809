import { wordSet } from "@botholomew/base";

const REFERENCE =
  /^(?:\$[{(]|\$[A-Z_][A-Z_0-9]*(?:$|\/)|workspace:|\$[A-Za-z_:]+$|\$\d$|[{<[(]|%[(s]|%\w+%|#\{|~?\.{0,2}\/[\w.-]+\/|(?:op|vault|https?):\/\/)/;
const STAND_IN = /^(?:your[\w-]*|x+|\W+|[a-z-]+-)$|\*{4}|\.\.\.$|…$|\[REDACTED|\$\{|[_-]here$|placeholder|^redacted$/i;
const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|yes|no|required|optional|string|str|number|int|bool|boolean|any|unknown|text|bytes|await|new|inherit|write|read|empty|hidden|missing)$/i;

/** Times, versions, files and addresses. */
const NOT_RANDOM =
  /^\D{0,2}[\d.:/TZ+_x-]+$|\.[a-z]{1,5}(?:[:#]\S*)?$|:\/\/|^~?\.{0,2}\/[\w.-]+\/|\d\.\d+\.\d|\d{4}-\d\d-\d\d/;

/** Names of algorithms, standards and products, and amounts: a short word and a number, or joined words. */
const TERM =
  /^(?:sha|md|aes|rsa|utf|base|argon|pbkdf|oauth|http|ipv|es|hs|rs|ed|x|v|s|rfc|iso|wpa|fido|auth|gpio|saml|secp|python)-?\d+(?:[a-z]{0,2}|[kr]1|-sha\d+)$|^[\d.,+-]+[a-z+-]*$|^[a-z]+(?:[-/_.][a-z\d]+)+$|^[a-z]+\d+(?:-[a-z]{4,})+$|^[#@$]|\w\(.*\)?$(?<!\)\w+)/i;

/** A product or a status in an exclamation, a version, a commit, an issue, a cell, a user at a host, an escape, and a range. */
export const NAME_WITH_SYMBOL =
  /^[a-z]+(?:\d\d?[a-z]?|[45]0\d)!+$|^[\w-]+(?:@v?\d\d?x?|@[\da-f]{6,}|![a-z$]{1,3}\d+)$|^[a-z_-]+#[\w-]+$(?<!#(?:19|20)\d\d)|^[\w-]{3,}@[a-z]{2}[\w-]*$|%[\da-f]{2}|a-z/i;

/** What is said of a password, in the languages that most logs are in. */
const DESCRIPTION =
  wordSet(`wrong right weak strong long short secure insecure safe unsafe secret private public fine good
  bad blank gone lost stolen reset there here what where never always only just also still then that this work same null
  empty plain plaintext cleartext text default unknown unset sent kept shown known hidden forgotten written taken given
  below above somewhere elsewhere random unique okay simple easy hard enough complex part none ready mine yours ours
  correct incorrect valid invalid present absent different sufficient irrelevant redundant bcrypt scrypt argon password
  stale fake real match manager hash field falsch richtig abgelaufen leer sicher incorrecta correcta segura errada expiré obligatoire
  obrigatória obligatoria inválida verplicht verlopen onjuist`);
const DESCRIBING_ENDING = /(?:ed|ing|ly|[ai]ble|[nict]al|ive|ory|ary|ous|less|tion)$/i;

/** Whether a word says something about a password, and is not one. Few such words are long. */
export function describes(word: string): boolean {
  return (
    DESCRIPTION.has(word.toLowerCase()) ||
    (word.length < 14 && DESCRIBING_ENDING.test(word)) ||
    /^\w+-\w*(?:ed|ive|only|time|specific)$/.test(word)
  );
}

/** Whether a value only stands for a secret: a variable, a template, a mask or a keyword. */
export function isPlaceholder(value: string): boolean {
  return REFERENCE.test(value) || STAND_IN.test(value) || KEYWORD.test(value);
}

/** Whether a value has what words and names lack: a letter together with a digit or a symbol. */
export function isScrambled(value: string): boolean {
  return /[A-Za-z]/.test(value) && /[\d!@#$%^&*+]/.test(value);
}

/** Whether a value changes between capitals, small letters and digits more often than any name or word does. */
export function isRandom(value: string): boolean {
  const parts = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const letters = parts.join("");
  if (letters.length < 12 || NOT_RANDOM.test(value)) return false;
  const unpronounceable = /[^aeiouy\d]{4}/i.test(letters) && !/[._/-]/.test(value) && letters.length >= 16;
  return letters.length / parts.length < (unpronounceable && /\d.*[a-z].*\d/i.test(value) ? 4 : 2.9);
}

/** Hashes and ids look as random as keys do, so they count only where something says that they are the value. */
export function isHashOrId(value: string): boolean {
  return /^(?:[a-z\d]+[:_-])?[\da-f-]+$/i.test(value);
}

export function isTerm(value: string): boolean {
  return TERM.test(value);
}

/** Whether a value is made as password rules ask: of letters, a digit and a symbol that names do not have. */
export function isMadeUp(value: string): boolean {
  const hasAll = /^[A-Za-z][\w!@#$%&*?+-]{7,39}$/.test(value) && /\d/.test(value) && /[a-z]/.test(value);
  return hasAll && /[!@#$%&*]/.test(value) && !NAME_WITH_SYMBOL.test(value);
}
