// The order, colours and titles of a word's relations.

const HUES = 6;

const isGrammatical = (relation) => /^(P-N|\w+-P)$/.test(relation.type);

const repeats = (relation) => relation.frequency - relation.total;

/** Counts say little where the language model fills a column, but its scores can be added up. */
export const confidence = (relation) => relation.collocations.reduce((sum, it) => sum + it.score, 0);

/** The weightiest relations first, but prepositions last. The first few each get a colour. */
export const inOrder = (relations, weight = repeats) =>
  relations
    .toSorted((a, b) => isGrammatical(a) - isGrammatical(b) || weight(b) - weight(a))
    .map((relation, n) => ({ ...relation, hue: n < HUES ? `hue-${n}` : "hue-none" }));

/** Wraps those words of `text` that are among `words`. */
export const stressed = (text, words, wrap) =>
  text.split(/([\s'’]+)/).map((part) => (words.includes(part) ? wrap(part) : part));
