// A phrase with a gap, such as "? a decision", and the words that fill it.

import { revision } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { component, tags } from "../../core/vue.js";
import { Bar, Count, LookUpLink, strength } from "../../parts/collocations.js";
import { Marked } from "../../parts/sentences.js";
import { isUnfinished, Sources } from "../../parts/sources.js";
import { Empty, Loaded } from "../../parts/states.js";

const { div, h1, li, ul } = tags;

export const hasGap = (text) => /(^|[\s'’])\?(\s|$)/.test(text);

export const Gap = component(["q", "lang", "corpus"], (props) => {
  const { q, lang, corpus } = props;
  const filled = useQuery(
    () => ({ path: "fill", query: { phrase: q, lang, corpus, examples: 1 }, revision: revision() }),
    isUnfinished,
  );

  const Row = (filler, best) =>
    li(
      div(
        LookUpLink(filler, lang),
        Bar(strength(filler.score, best)),
        filler.examples.map((it) => Marked(it, lang)),
      ),
      Count(filler),
    );

  const List = ({ fillers, sources }) => [
    fillers.length
      ? ul(
          { class: "card rows fillers" },
          fillers.map((it) => Row(it, fillers[0].score)),
        )
      : Empty("No word fills this gap", "Try fewer words around it."),
    Sources(sources),
  ];
  return () => div({ class: "stack narrow" }, h1({ class: "headword", lang }, q), Loaded(filled, List));
});
