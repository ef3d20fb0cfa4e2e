// Two words on a diverging chart: what goes with one, with both, and with the other.

import { useQuery } from "../../core/query.js";
import { amend, amended, link } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { number } from "../../core/wording.js";
import { Bar, isPicked, NO_PICK, pickOf } from "../../parts/collocations.js";
import { WithDetails } from "../../parts/details.js";
import { Form, Submit } from "../../parts/forms.js";
import { Note } from "../../parts/page.js";
import { Empty, Loaded } from "../../parts/states.js";
import { WordInput } from "../../parts/word-input.js";
import { inOrder, stressed } from "./relations.js";

const { a, div, h1, h2, i, section, span, table, tbody, td, th, thead, tr } = tags;

const LONGEST_BAR = 0.7; // of its cell, which also holds the count

function Chart({ title, type, collocates }, lemmas, lang) {
  const most = Math.max(...collocates.flatMap((it) => it.frequencies));

  function Side(contrast, side) {
    const frequency = contrast.frequencies[side];
    const found = { phrase: contrast.phrases[side], lemmas: contrast.lemmas[side], type };
    const attributes = { class: "phrase", href: amended(pickOf(found)), title: found.phrase };
    const named = { "aria-label": `${found.phrase}: ${frequency}`, "aria-current": isPicked(found) || null };
    const bar =
      frequency > 0 &&
      a(
        { ...attributes, ...named },
        Bar((LONGEST_BAR * frequency) / most),
        span({ class: "count" }, number(frequency)),
      );
    return td({ class: `side-${side}` }, bar);
  }

  return section(
    { class: "card column" },
    h2(stressed(title, lemmas, i)),
    table(
      { class: "diverging" },
      thead(
        tr(
          th({ class: "side-0", lang }, lemmas[0]),
          th(span({ class: "unseen" }, "Collocate")),
          th({ class: "side-1", lang }, lemmas[1]),
        ),
      ),
      tbody(
        collocates.map((it) =>
          tr({ "data-row": "" }, Side(it, 0), th({ scope: "row", lang }, it.collocate), Side(it, 1)),
        ),
      ),
    ),
  );
}

export const Comparison = component(["q", "vs", "lang", "corpus"], (props) => {
  const difference = useQuery(() => ({
    path: "difference",
    query: { word: props.q, other: props.vs, lang: props.lang, corpus: props.corpus, limit: 6 },
  }));

  function Charts({ lemmas, relations, lang }) {
    const { corpus } = props;
    const Word = (side) =>
      a({ class: `side-${side}`, lang, href: link({ q: lemmas[side], lang, corpus }) }, lemmas[side]);
    const weighed = relations.map((it) => ({
      ...it,
      total: it.collocates.length,
      frequency: it.collocates.flatMap((row) => row.frequencies).reduce((a, b) => a + b, 0),
    }));
    return [
      div(
        h1({ class: "headword" }, Word(0), span({ class: "versus" }, " or "), Word(1)),
        Note(
          "Collocates at the top prefer the first word, and those at the bottom the second. Bars show how often each pair occurs.",
        ),
      ),
      relations.length
        ? WithDetails(
            { lang, corpus },
            div(
              { class: "columns charts" },
              inOrder(weighed).map((it) => Chart(it, lemmas, lang)),
            ),
          )
        : Empty("These words have no relation in common", "Compare two nouns, two verbs or two adjectives."),
    ];
  }

  return () =>
    div(
      { class: "stack" },
      Form(
        { class: "row bottom tools", onSubmit: ({ vs }) => amend({ vs: vs.trim(), ...NO_PICK }) },
        WordInput({ label: "Compare with", name: "vs", value: props.vs, lang: props.lang }),
        Submit("Compare", { class: "button" }),
        a({ class: "button", href: amended({ vs: null, ...NO_PICK }) }, `“${props.q}” alone`),
      ),
      Loaded(difference, Charts),
    );
});
