// A word's collocates, a column for each relation.

import { revision } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { amend, amended, link, route } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { wordsOf } from "../../core/wording.js";
import { NO_PICK } from "../../parts/collocations.js";
import { WithDetails } from "../../parts/details.js";
import { Form, Select, Submit } from "../../parts/forms.js";
import { Chips, Guesses, Note } from "../../parts/page.js";
import { isUnfinished, Sources } from "../../parts/sources.js";
import { AddLink, Empty, Loaded } from "../../parts/states.js";
import { WordInput } from "../../parts/word-input.js";
import { Column, FIRST_ROWS } from "./column.js";
import { Phrase } from "./phrase.js";
import { Picture } from "./picture.js";
import { confidence, inOrder } from "./relations.js";

const { div, h1, p, span } = tags;

const ORDERS = [
  ["", "Best first"],
  ["log-likelihood", "Strength"],
  ["logdice", "Typicality"],
  ["frequency", "Frequency"],
];

const WordLinks = (words, lang) =>
  Chips(
    words.map((q) => [q, link({ q, lang, corpus: route.value.corpus })]),
    lang,
  );

const Similar = component(["word", "lang", "corpus"], (props) => {
  const similar = useQuery(() => ({ path: "similar", query: { ...props, limit: 6 } }));
  return () => {
    const words = similar.data?.similar.map((it) => it.lemma) ?? [];
    return p({ class: "row note subtitle similar" }, words.length > 0 && ["Used like", WordLinks(words, props.lang)]);
  };
});

function PartsOfSpeech(shown, others) {
  const links = others.map((pos) => [pos, amended({ pos, ...NO_PICK })]);
  return Note(span({ class: "badge" }, shown), links.length > 0 && [" Also as ", Chips(links)]);
}

function Nothing({ word, lang, did_you_mean, other_lemmas, sources }) {
  const advice = ["Check the spelling and the language. ", AddLink("Add texts that use it")];
  const guesses = Guesses([...new Set([...other_lemmas, ...did_you_mean])], (q) => amended({ q, pos: null }), lang);
  if (isUnfinished({ sources })) return Empty(`Nothing yet for “${word}”`, guesses, Sources(sources));
  return Empty(`Nothing found for “${word}”`, guesses, advice, Sources(sources));
}

function Tools(lang) {
  const apply = ({ vs, measure }) => amend({ vs: vs.trim(), measure, ...NO_PICK });
  return Form(
    { class: "row bottom tools", live: true, onSubmit: apply },
    Select("Order by", ORDERS, { name: "measure", value: route.value.measure }),
    WordInput({ label: "Compare with", name: "vs", lang, placeholder: "a word" }),
    Submit("Compare", { class: "button" }),
  );
}

export const Sketch = component(["q", "lang", "corpus"], (props) => {
  const words = wordsOf(props.q);
  // Several words may be a phrasal verb. They may also be private text, so the web is not asked about them.
  const asked = words.length > 1 ? { word: props.q, source: "corpus" } : { word: words[0] ?? props.q };
  const sketch = useQuery(
    () => ({
      path: "sketch",
      query: {
        ...asked,
        lang: props.lang,
        corpus: props.corpus,
        pos: route.value.pos,
        measure: route.value.measure,
        limit: FIRST_ROWS,
        examples: 5,
      },
      revision: revision(),
    }),
    isUnfinished,
  );

  function Found({ lemma, pos, other_pos, other_lemmas, lang, sources, ...data }) {
    const relations = inOrder(data.relations, data.signature.includes("measure:blend") ? confidence : undefined);
    const { corpus } = props;
    const listed = relations.flatMap((it) => it.collocations);
    const best = Math.max(...listed.map((it) => it.score));
    return [
      div(
        { class: "row spread" },
        div(
          h1({ class: "headword", lang }, lemma),
          pos && PartsOfSpeech(pos, other_pos),
          other_lemmas.length > 0 && Note("Or did you mean ", WordLinks(other_lemmas, lang)),
          Similar({ word: lemma, lang, corpus }),
        ),
        Tools(lang),
      ),
      WithDetails(
        { lang, corpus, listed },
        div(
          { class: "columns" },
          Picture(lemma, relations, lang),
          relations.map((relation) =>
            Column({ key: relation.title, relation, lemma, pos, lang, best, request: sketch.asked }),
          ),
        ),
        Sources(sources),
      ),
    ];
  }

  function Result(data) {
    if (data.relations.length) return Found(data);
    return words.length > 1
      ? Phrase({ found: { phrase: props.q }, lang: props.lang, corpus: props.corpus })
      : Nothing(data);
  }
  return () => Loaded(sketch, Result, `Looking up “${props.q}”…`);
});
