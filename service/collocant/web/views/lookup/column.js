// One relation of a word sketch.

import { useQuery } from "../../core/query.js";
import { component, ref, tags } from "../../core/vue.js";
import { number, score } from "../../core/wording.js";
import { Button } from "../../parts/buttons.js";
import { Approve, Bar, Count, PickLink, strength } from "../../parts/collocations.js";
import { Problem } from "../../parts/problems.js";
import { stressed } from "./relations.js";

const { b, div, h2, i, li, section, ul } = tags;

export const FIRST_ROWS = 8;
const MORE_ROWS = 20;

/** The phrase with the collocate in bold, also where its ending differs from its lemma's. */
function Wording({ phrase, collocate }, lemma) {
  const stems = collocate
    .toLowerCase()
    .split(" ")
    .map((it) => it.slice(0, Math.max(it.length - 2, 3)));
  const words = phrase
    .split(/[\s'’]+/)
    .filter((it) => it !== lemma && stems.some((stem) => it.toLowerCase().startsWith(stem)));
  return stressed(phrase, words, b);
}

export const Column = component(["relation", "lemma", "pos", "lang", "best", "request"], (props) => {
  const limit = ref(FIRST_ROWS);
  const longer = useQuery(
    () =>
      limit.value > FIRST_ROWS && {
        path: "sketch",
        query: { ...props.request.query, pos: props.pos, type: props.relation.type, limit: limit.value },
      },
  );

  const Row = (found) =>
    li(
      { class: { rare: found.frequency === 1 }, "data-row": "", title: `Score ${score(found.score)}` },
      div(PickLink(found, props.lang, Wording(found, props.lemma)), Bar(strength(found.score, props.best))),
      Count(found),
      Approve(found, { lang: props.lang }),
    );

  return () => {
    const { title, place, total, hue } = props.relation;
    const { collocations } = longer.data?.relations.find((it) => it.place === place) ?? props.relation;
    const left = total - collocations.length;
    return section(
      { class: ["card column", hue] },
      h2(stressed(title, props.lemma.split(" "), i)),
      ul({ class: "rows" }, collocations.map(Row)),
      longer.error && div({ class: "note" }, Problem(longer.error)),
      left > 0 &&
        Button(
          `More (${number(left)})`,
          () => {
            limit.value += MORE_ROWS;
          },
          { class: "plain more" },
        ),
    );
  };
});
