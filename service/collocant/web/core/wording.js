// Numbers, languages, types and measures in plain words.

export const TYPES = {
  "V-O": "verb + object",
  "S-V": "subject + verb",
  "A-N": "adjective + noun",
  "N-N": "noun + noun",
  "V-P-N": "verb + preposition + noun",
  "N-P-N": "noun + preposition + noun",
  "V-Adv": "verb + adverb",
  "A-Adv": "adjective + adverb",
  "V-P": "verb + preposition",
  "A-P": "adjective + preposition",
  "N-P": "noun + preposition",
  "P-N": "preposition + noun",
};

export const MEASURES = {
  "log-likelihood": "Log-likelihood",
  logdice: "logDice",
  frequency: "Frequency",
  "mutual-information": "Mutual information",
  "t-score": "t-score",
  "z-score": "z-score",
  "chi-square": "Chi-square",
  dice: "Dice",
  "geometric-mean": "Geometric mean",
  jaccard: "Jaccard",
  liddell: "Liddell",
  "odds-ratio": "Odds ratio",
  "poisson-stirling": "Poisson-Stirling",
  "relative-frequency": "Relative frequency",
  "relative-risk": "Relative risk",
  saliency: "Saliency",
};

export const LENGTHS = [["", "2 words"], ...["3", "4", "5"].map((it) => [it, `${it} words`])];

const PARTS = { V: "verb", N: "noun", A: "adjective", Adv: "adverb", P: "preposition", S: "subject", O: "object" };

export const isPair = (type) => Object.hasOwn(TYPES, type);

export const typeName = (type) =>
  isPair(type)
    ? TYPES[type]
    : type
        .split("-")
        .map((part) => PARTS[part] ?? part)
        .join(" + ");

const LANGUAGE_NAMES = new Intl.DisplayNames(["en"], { type: "language" });

/** A file may bear a tag that is not well formed, and then it is shown as it is. */
export function languageName(tag) {
  try {
    return LANGUAGE_NAMES.of(tag);
  } catch {
    return tag;
  }
}

const formatter = (options) => new Intl.NumberFormat("en", options).format;

export const number = formatter({});
export const percent = formatter({ style: "percent" });
export const abbreviated = formatter({ notation: "compact" });

const oneDecimal = formatter({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
const twoDigits = formatter({ maximumSignificantDigits: 2 });

export const score = (value) => (Math.abs(value) < 1 ? twoDigits : oneDecimal)(value);

export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

export const wordsOf = (text) => text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? [];

const LONGEST_PHRASE = 7;

/** A short one is known by its full stop, unless it has a gap to fill. */
export const isSentence = (text) => wordsOf(text).length > (/^[^?]*\p{L}[.!]$/u.test(text) ? 2 : LONGEST_PHRASE);
