// A word among its strongest collocates. Each has a row to itself, so that no two labels can collide.

import { amended } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { isPredicted, pickOf, strength } from "../../parts/collocations.js";

const { a, circle, figcaption, figure, g, path, rect, svg, text, title } = tags;

const WIDTH = 520;
const ROW = 31;
const FEWEST_WORDS = 6;
const MOST_WORDS = 20;
const MOST_RELATIONS = 5;
const LETTER = 8; // a generous width, since text cannot be measured before it is drawn

/** A pair that was seen once may be an accident, so it is drawn only for want of others. */
function chosen(relations) {
  const shown = relations.slice(0, MOST_RELATIONS);
  const all = shown.flatMap(({ collocations, hue }) => collocations.map((it) => ({ ...it, hue })));
  const repeated = all.filter((it) => it.frequency !== 1);
  const fit = repeated.length < FEWEST_WORDS ? all : repeated;
  const best = new Set(fit.toSorted((a, b) => b.score - a.score).slice(0, MOST_WORDS));
  return all.filter((it) => best.has(it));
}

const label = (found, lemma) =>
  found.type.endsWith("-P-N") ? found.lemmas.filter((it) => it !== lemma).join(" ") : found.collocate;

/** Rows follow an ellipse, but give way where a long label needs the room. */
function Spoke(found, { side, row, rows, lemma, hub, best, commonest }) {
  const y = (row - (rows - 1) / 2) * ROW;
  const word = label(found, lemma);
  const reach = 70 + 95 * Math.sqrt(1 - (y / ((rows * ROW) / 2 + 4)) ** 2);
  const x = side * Math.max(Math.min(reach, WIDTH / 2 - 16 - word.length * LETTER), hub + 20);
  const radius = 2.5 + 6 * Math.sqrt(found.frequency / commonest);
  const start = side * (hub - 8);
  const middle = (start + x) / 2;
  return g(
    { class: found.hue },
    path({
      d: `M${start} 0C${middle} 0 ${middle} ${y} ${x} ${y}`,
      "stroke-width": 0.3 + 5 * strength(found.score, best),
    }),
    circle({ cx: x, cy: y, r: radius, class: { predicted: isPredicted(found) } }),
    a(
      { href: amended(pickOf(found)), tabindex: -1 },
      title(found.phrase),
      text({ x: x + side * (radius + 5), y, "text-anchor": side > 0 ? "start" : "end" }, word),
    ),
  );
}

/** Hidden from screen readers and the Tab key, as the columns hold the same links. */
export function Picture(lemma, relations, lang) {
  const words = chosen(relations);
  const half = Math.ceil(words.length / 2);
  const height = Math.max(half, 4) * ROW;
  const scale = {
    hub: 16 + lemma.length * 5,
    best: Math.max(...words.map((it) => it.score)),
    commonest: Math.max(1, ...words.map((it) => it.frequency)),
  };
  const Side = (list, side) => list.map((it, row) => Spoke(it, { ...scale, lemma, side, row, rows: list.length }));
  return figure(
    { class: "card picture" },
    svg(
      { viewBox: `${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`, lang, "aria-hidden": "true" },
      Side(words.slice(0, half), -1),
      Side(words.slice(half), 1),
      rect({ x: -scale.hub, y: -18, width: 2 * scale.hub, height: 36, rx: 18 }),
      text({ class: "hub", "text-anchor": "middle" }, lemma),
    ),
    figcaption(
      { class: "note" },
      "Thicker lines are stronger, larger dots more frequent. Colours match the columns.",
      words.some(isPredicted) && " Hollow dots are predicted.",
    ),
  );
}
