// Mending an alignment. A link has the numbers of its `source` and `target` sentences, and is exported if it is `sure`.

const SIDES = ["source", "target"];

export const isTwoSided = (link) => SIDES.every((side) => link[side].length);
export const canSplit = (link) => SIDES.some((side) => link[side].length > 1);

/** A link that the user has made needs no further confirmation. */
function replaced(links, first, count, made) {
  const kept = made.filter((link) => SIDES.some((side) => link[side].length));
  return links.toSpliced(first, count, ...allConfirmed(kept));
}

export const allConfirmed = (links) => links.map((link) => ({ ...link, sure: isTwoSided(link) }));
export const toggled = (links, n) => links.with(n, { ...links[n], sure: !links[n].sure });

/** The first sentence of each side becomes a link of its own. */
export function split(links, n) {
  const part = (...range) => Object.fromEntries(SIDES.map((side) => [side, links[n][side].slice(...range)]));
  return replaced(links, n, 1, [part(0, 1), part(1)]);
}

/** Moves one side's first sentence up to the link before (`direction` -1), or its last down to the next (1). */
export function moved(links, n, side, direction) {
  const first = Math.min(n, n + direction);
  const [upper, lower] = links.slice(first, first + 2);
  const numbers = [...upper[side], ...lower[side]];
  const border = upper[side].length - direction;
  return replaced(links, first, 2, [
    { ...upper, [side]: numbers.slice(0, border) },
    { ...lower, [side]: numbers.slice(border) },
  ]);
}

/** Sets sentences side by side in their order, for the user to confirm or mend. */
export function inOrder(sources, targets) {
  const side = (n, sentences) => (n < sentences.length ? [n] : []);
  const length = Math.max(sources.length, targets.length);
  return Array.from({ length }, (_, n) => ({ source: side(n, sources), target: side(n, targets), sure: false }));
}
