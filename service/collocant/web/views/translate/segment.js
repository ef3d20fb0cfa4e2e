// A whole segment, as a CAT tool sends it: the known translations of each collocation in it.

import { useQuery } from "../../core/query.js";
import { link, route } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { isSentence } from "../../core/wording.js";
import { Note } from "../../parts/page.js";
import { Renderings } from "../../parts/renderings.js";
import { Marked } from "../../parts/sentences.js";
import { Empty, Loaded } from "../../parts/states.js";
import { Issues, TargetForm } from "./issues.js";

const { a, div, h1, h2, section, span } = tags;

const Nothing = () =>
  Empty(
    "No collocation here has a known translation",
    "Check the languages, or add a translation memory on this subject.",
  );

/** `otherwise` renders what to say if nothing in it is known. */
export const Segment = component(
  ["q", "lang", "to", "corpus", "otherwise"],
  ({ q, lang, to, corpus, otherwise = Nothing }) => {
    const segment = useQuery(() => ({
      path: "translate/segment",
      body: { text: q, target: route.value.target, lang, to, corpus, examples: 1 },
    }));

    function Card(found) {
      const address = (rendering) =>
        link({ view: "translate", q: found.phrase, lang, to, corpus, as: rendering?.phrase });
      return section(
        { class: "card stack" },
        h2(a({ class: "phrase", lang, href: address() }, found.phrase)),
        found.translations.length
          ? Renderings({ found, translations: found.translations, lang, to, address })
          : Note(`It is in ${found.glossary}, with no translation to use.`),
        found.forbidden?.length > 0 &&
          Note(span({ class: "badge bad" }, "forbidden"), " ", span({ lang: to }, found.forbidden.join(", "))),
      );
    }

    function Found({ collocations, issues }) {
      const asked = segment.asked.body;
      if (!collocations.length && !asked.target && !isSentence(q)) return otherwise();
      return [
        h1({ class: "unseen" }, "Collocations in the sentence"),
        div({ class: "quoted" }, Marked({ text: q, spans: collocations.flatMap((it) => it.occurrences.flat()) }, lang)),
        TargetForm(to),
        asked.target && Issues(issues, asked),
        collocations.length ? div({ class: "columns charts" }, collocations.map(Card)) : otherwise(),
      ];
    }

    return () => Loaded(segment, Found, "Reading the translations…");
  },
);
