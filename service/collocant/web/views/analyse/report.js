// The marked text beside its list of collocations.

import { allGlossaries, revision } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { amended, go, link, route } from "../../core/route.js";
import { marksOf } from "../../core/spans.js";
import { linkWithText, replaceText, texts } from "../../core/texts.js";
import { component, computed, ref, tags } from "../../core/vue.js";
import { counted, languageName, wordsOf } from "../../core/wording.js";
import { Button, Copy } from "../../parts/buttons.js";
import { identity } from "../../parts/collocations.js";
import { TitleBar } from "../../parts/page.js";
import { draft } from "./draft.js";
import { Hints, heeded } from "./hints.js";
import { Listing, listingRequest } from "./listing.js";
import { MarkedText } from "./marked-text.js";
import { Occurrence } from "./occurrence.js";

const { a, div, p, section } = tags;

const SECONDS_PER_CHECK = 4; // a long text's hints come a few at a time

/** In text order, each with its sentence and the marks of its words in the whole text. */
const occurrencesOf = (found) =>
  found.examples
    .map((example) => ({ example, marks: marksOf(example.spans, example.source.offset) }))
    .sort((a, b) => a.marks[0].start - b.marks[0].start);

function practise() {
  go(link({ view: "practise", tab: "text", step: "quiz", lang: route.value.lang }));
  replaceText(texts.practise, draft.value, "This text has taken the place of the one that you practised before.");
}

const Actions = () =>
  div(
    { class: "row actions" },
    a({ class: "button", href: amended({ step: null }) }, "Edit the text"),
    Copy("Copy the text", () => draft.value, "the text"),
    Copy("Copy a link", () => linkWithText(amended({}), draft.value), "a link that holds the text"),
    Button("Practise it", practise),
  );

export const Report = component([], () => {
  const words = computed(() => wordsOf(draft.value).length);
  const chosen = ref(null); // the collocation's identity, and the number of its occurrence

  const listing = useQuery(() => listingRequest(words.value));
  const check = useQuery(
    () => ({
      path: "check",
      body: { text: draft.value, lang: route.value.lang, seconds: SECONDS_PER_CHECK },
      revision: [revision(), allGlossaries().map((it) => it.entries)],
    }),
    (report) => report.unchecked > 0 || report.building.length > 0,
  );

  // Offsets into an earlier wording must neither mark nor edit this one.
  const current = (query) => (query.asked?.body.text === draft.value ? query.data : null);
  const rows = computed(() =>
    (current(listing)?.collocations ?? []).map((it) => ({ ...it, id: identity(it), occurrences: occurrencesOf(it) })),
  );
  const selected = computed(() => rows.value.find((it) => it.id === chosen.value?.id));
  const choose = (id, place = 0) => {
    chosen.value = id && { id, place };
  };

  return () => {
    const lang = listing.data?.lang;
    const place = chosen.value?.place;
    const matches = current(check) && heeded(check.data.matches, draft.value);
    const facts = [
      counted(words.value, "word"),
      languageName(lang),
      matches?.length && `${counted(matches.length, "hint")} below`,
    ];
    return div(
      { class: "stack" },
      TitleBar("Your text", facts.filter(Boolean).join(" · "), Actions()),
      div(
        { class: "report" },
        div(
          { class: "stack" },
          section(
            { class: "card page", "aria-label": "Marked text" },
            MarkedText({
              text: draft.value,
              lang,
              rows: rows.value,
              matches,
              selected: selected.value,
              place,
              onChoose: choose,
            }),
            selected.value
              ? Occurrence({ found: selected.value, place, lang, onChoose: choose })
              : rows.value.length > 0 &&
                  p(
                    { class: "occurrence note" },
                    "Choose an underlined word to see its partner, and other words that fit.",
                  ),
          ),
          Hints(check),
        ),
        Listing(listing, selected.value, choose),
      ),
    );
  };
});
