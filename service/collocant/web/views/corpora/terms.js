// A corpus's terms, to approve or reject one after another.

import { call, path } from "../../core/api.js";
import { inTurn } from "../../core/approvals.js";
import { mayWrite } from "../../core/catalogue.js";
import { notify } from "../../core/notices.js";
import { useQuery } from "../../core/query.js";
import { amend, link, route, routeNumber } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { counted, number } from "../../core/wording.js";
import { Button, Download, IconButton } from "../../parts/buttons.js";
import { Approve } from "../../parts/collocations.js";
import { Form, Input, Select, Submit } from "../../parts/forms.js";
import { Keys, Note } from "../../parts/page.js";
import { RoutePager } from "../../parts/pager.js";
import { Choices } from "../../parts/renderings.js";
import { Marked, Source } from "../../parts/sentences.js";
import { Empty, Loaded } from "../../parts/states.js";
import { Languages, languagesOf } from "./filters.js";

const { a, div, i, li, p, span, ul } = tags;

const PAGE = 25;
const MOST_EXPORTED = 500;
const MOST_WORDS = 5;

function Words(lead, words, lang) {
  return words.length > 0 && span(`${lead} `, i({ lang }, words.slice(0, MOST_WORDS).join(", ")));
}

function Description({ term, kind, forms, acronym, long_form, verbs, adjectives, examples, accepted }, lang, corpus) {
  const alias = [acronym, long_form].find((it) => it && it !== term);
  const shown = [term, alias].map((it) => it?.toLowerCase());
  const usual = (words) => words.map((it) => it.word);
  return [
    a({ class: "phrase", lang, href: link({ q: term, lang, corpus }), title: "Look it up" }, term),
    span({ class: "type" }, kind, alias && ` · ${alias}`, accepted && " · in a glossary"),
    p(
      { class: "row note facts" },
      Words(
        "Also",
        forms.filter((it) => !shown.includes(it.toLowerCase())),
        lang,
      ),
      Words("Verbs", usual(verbs), lang),
      Words("Adjectives", usual(adjectives), lang),
    ),
    examples.map((it) => [Marked(it, lang), Source(it, { lang })]),
  ];
}

export const Terms = component(["corpus"], (props) => {
  const { name } = props.corpus;
  const home = path`corpora/${name}/terms`;
  const isRejected = () => route.value.show === "rejected";

  function chosen() {
    const { lang, to } = languagesOf(props.corpus);
    return { lang, to: route.value.show === "untranslated" ? null : to, q: route.value.word };
  }

  const terms = useQuery(() => ({
    path: isRejected() ? `${home}/rejected` : home,
    query: { ...(isRejected() ? { lang: chosen().lang } : chosen()), limit: PAGE, offset: routeNumber("offset") },
    revision: props.corpus.revision,
  }));

  async function setRejected(term, rejected) {
    const fields = { term, lang: chosen().lang };
    await call({ path: `${home}/rejected`, ...(rejected ? { body: fields } : { method: "DELETE", query: fields }) });
    terms.reload();
  }

  // It waits for earlier approvals, so that Undo goes back in the order of the keys.
  const decide = (term, rejected) =>
    inTurn(async () => {
      await setRejected(term, rejected);
      notify(`${rejected ? "Rejected" : "Brought back"} “${term}”.`, () => setRejected(term, !rejected));
    });

  function Row(term, { lang, to }) {
    const found = { ...term, phrase: term.term, note: term.acronym && `${term.acronym}: ${term.long_form}` };
    const reject = () => decide(term.term, true);
    return li(
      { key: term.term, "data-row": "advancing" },
      div(Description(term, lang, name)),
      div(Choices(found, { lang, to, corpus: name })),
      span({ class: "count" }, number(term.frequency)),
      span(
        { class: "action" },
        !term.translations.length && Approve(found, { lang, to }),
        mayWrite() && IconButton("close", `Reject ${term.term}`, reject, { "aria-keyshortcuts": "R" }),
      ),
    );
  }

  function List(data) {
    const { total, rejected } = data;
    if (!total)
      return Empty("No term was found", route.value.word ? "Try fewer letters." : "Terms need a longer text.");
    const file = { path: home, query: { ...chosen(), limit: MOST_EXPORTED, format: "csv" } };
    return [
      div(
        { class: "row spread" },
        Note(counted(total, "term"), ", the most typical first", rejected > 0 && ` · ${number(rejected)} rejected`),
        mayWrite() && span({ class: "keys note" }, Keys("approve", "A"), Keys("reject", "R")),
        Download(
          total > MOST_EXPORTED ? `Export the first ${MOST_EXPORTED}` : "Export as CSV",
          file,
          `${name}-terms.csv`,
        ),
      ),
      ul(
        { class: ["card rows terms", { translated: data.to }] },
        data.terms.map((it) => Row(it, data)),
      ),
      RoutePager(PAGE, total),
    ];
  }

  function Rejected({ terms, total }) {
    const Row = (term) =>
      li(
        { key: term, "data-row": "" },
        span({ class: "phrase" }, term),
        Button("Bring back", () => decide(term, false), { class: "plain quiet", "aria-label": `Bring back ${term}` }),
      );
    return total
      ? [ul({ class: "card rows missed" }, terms.map(Row)), RoutePager(PAGE, total)]
      : Empty("No term is rejected");
  }

  function Options() {
    const { word, show } = route.value;
    const isBilingual = languagesOf(props.corpus).others.length > 0;
    const lists = [
      ["", isBilingual ? "Terms with translations" : "Terms"],
      isBilingual && ["untranslated", "Terms alone"],
      mayWrite() && ["rejected", "Rejected terms"],
    ];
    return Form(
      { class: "row bottom", live: true, onSubmit: (fields) => amend({ ...fields, offset: null }) },
      Input("With the letters", { name: "word", value: word, type: "search", disabled: isRejected() }),
      Languages(props.corpus, !show),
      Select("Show", lists.filter(Boolean), { name: "show", value: show }),
      Submit("Apply", { class: "button" }),
    );
  }

  const Found = (data) => (terms.asked.path === home ? List(data) : Rejected(data));
  return () => div({ class: "stack" }, Options(), Loaded(terms, Found, "Finding the terms…"));
});
