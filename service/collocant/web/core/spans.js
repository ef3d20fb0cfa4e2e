// The API counts code points, while JavaScript's strings count UTF-16 units. So texts are cut as arrays.

export const codePoints = (text) => Array.from(text);

/** Cuts `letters[from..to]` wherever one of the marks, each `{ start, end }`, begins or ends. Marks may overlap. */
export function cut(letters, marks, from = 0, to = letters.length) {
  const inside = marks.filter((it) => it.start < to && it.end > from);
  const clamp = (place) => Math.min(Math.max(place, from), to);
  const bounds = [...new Set([from, to, ...inside.flatMap((it) => [clamp(it.start), clamp(it.end)])])];
  bounds.sort((a, b) => a - b);
  const pieces = bounds.slice(1).map((end, n) => ({ text: letters.slice(bounds[n], end).join(""), marks: [] }));
  const numbers = new Map(bounds.map((bound, n) => [bound, n]));
  for (const mark of inside) {
    for (let n = numbers.get(clamp(mark.start)); bounds[n] < clamp(mark.end); n++) pieces[n].marks.push(mark);
  }
  return pieces;
}

export const marksOf = (spans, shift = 0) => spans.map(([start, end]) => ({ start: start + shift, end: end + shift }));

/** `edits` are in text order, and count from `shift`. */
export function edited(text, edits, shift = 0) {
  const letters = codePoints(text);
  for (const edit of edits.toReversed()) letters.splice(edit.start + shift, edit.end - edit.start, edit.text);
  return letters.join("");
}

/** One UTF-16 unit for each code point, without case, accent or curl, so that offsets stay as they are. */
const folded = (text) =>
  codePoints(text.replace(/[‘’]/g, "'"))
    .map((it) => it.normalize("NFD")[0].toLowerCase())
    .join("");

/** The spans of `words` in the text, whatever their case, accents and spacing. */
export function findAll(text, words) {
  const pattern = (letter) => (letter === " " ? "\\s+" : `${letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&")}\\p{M}*`);
  const letters = folded(words.trim().normalize().replace(/\s+/g, " ")).split("");
  const found = folded(text).matchAll(new RegExp(letters.map(pattern).join(""), "gu"));
  return [...found].map((it) => [it.index, it.index + it[0].length]);
}
