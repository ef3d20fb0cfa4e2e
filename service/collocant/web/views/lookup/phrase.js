// Looking up more than a word: a collocation as typed, or a whole sentence from a CAT tool.

import { useQuery } from "../../core/query.js";
import { amended, link, route } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { counted, wordsOf } from "../../core/wording.js";
import { Approve, PickLink } from "../../parts/collocations.js";
import { WithDetails } from "../../parts/details.js";
import { Examples, useExamples } from "../../parts/examples.js";
import { ChipRow, Guesses } from "../../parts/page.js";
import { RankedTable } from "../../parts/ranked-table.js";
import { Empty, Loaded } from "../../parts/states.js";
import { Translations } from "../../parts/translations.js";
import { Usage } from "../../parts/usage.js";

const { div, h1, span } = tags;

const EachWord = (words, lang) =>
  ChipRow(
    "Look up",
    [...new Set(words)].map((q) => [q, link({ q, lang, to: route.value.to })]),
    lang,
  );

const usePairs = (text, lang) => useQuery(() => ({ path: "extract", body: { text, lang, examples: 1 } }));

export const Sentence = component(["q", "lang"], (props) => {
  const { q, lang } = props;
  const pairs = usePairs(q, lang);
  const List = ({ collocations }) =>
    collocations.length
      ? WithDetails(
          { lang, listed: collocations },
          div({ class: "card" }, RankedTable({ rows: collocations, lang, phrase: (it) => PickLink(it, lang) })),
        )
      : Empty(
          "No collocation in this text",
          "Check its language, or look up one of its words.",
          EachWord(wordsOf(q), lang),
        );
  return () => div({ class: "stack" }, h1({ class: "quoted", lang }, q), Loaded(pairs, List));
});

/** Usage is counted for pairs, not chains. Three marked words are one pair only with a particle or a preposition. */
function isOnePair({ spans }, pairs) {
  return spans.length === 2 || (spans.length === 3 && pairs.some((it) => it.examples[0].spans.length === 3));
}

export const Phrase = component(["found", "lang", "corpus"], (props) => {
  const { found, lang, corpus } = props;
  const examples = useExamples(props);
  const parsed = usePairs(found.phrase, lang);
  const pairs = () => parsed.data?.collocations ?? [];
  const Words = () =>
    !parsed.loading && EachWord(pairs().length ? pairs().flatMap((it) => it.lemmas) : wordsOf(found.phrase), lang);
  const Card = (...content) => div({ class: "card profile" }, ...content);

  function Unseen({ did_you_mean }) {
    const parts = pairs().map((it) => [it.phrase, link({ q: it.phrase, lang })]);
    return div(
      { class: "stack narrow" },
      Empty(
        `No stored sentence has “${found.phrase}”`,
        Guesses(
          did_you_mean.filter((it) => it.includes(" ")),
          (q) => amended({ q }),
          lang,
        ),
        "It may be rare or unidiomatic. Look up one of its words to see what is usual.",
        parts.length > 1 && ChipRow("Try a part", parts, lang),
        Words(),
      ),
      Card(Translations({ found, lang })),
    );
  }

  const Seen = ({ total, lines }) => [
    div(
      { class: "row spread", "data-row": "" },
      div(
        h1({ class: "headword", lang }, found.phrase),
        div({ class: "row subtitle" }, span({ class: "badge" }, counted(total, "stored example")), Words()),
      ),
      Approve({ ...found, examples: lines }, { lang, worded: true }),
    ),
    div(
      { class: "sidebar-first" },
      Card(Translations({ found, lang }), isOnePair(lines[0], pairs()) && Usage({ found, lang, corpus })),
      Card(Examples(props, examples)),
    ),
  ];

  return () => Loaded(examples.query, (data) => (data.total ? Seen(data) : Unseen(data)));
});
