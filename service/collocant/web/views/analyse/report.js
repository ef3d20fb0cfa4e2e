// The marked text beside its list of collocations.

import { languageName, revision } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { amended, route } from "../../core/route.js";
import { marksOf } from "../../core/spans.js";
import { component, computed, ref, tags } from "../../core/vue.js";
import { counted, wordsOf } from "../../core/wording.js";
import { Copy } from "../../parts/buttons.js";
import { identity } from "../../parts/collocations.js";
import { TitleBar } from "../../parts/page.js";
import { draft, sharedLink } from "./draft.js";
import { Hints } from "./hints.js";
import { Listing, listingRequest } from "./listing.js";
import { MarkedText } from "./marked-text.js";
import { Occurrence } from "./occurrence.js";

const { a, div, p, section } = tags;

const LONGEST_SHARED = 8000;
const SECONDS_PER_CHECK = 4; // a long text's hints come a few at a time

/** In text order, each with its sentence and the marks of its words in the whole text. */
const occurrencesOf = (found) =>
  found.examples
    .map((example) => ({ example, marks: marksOf(example.spans, example.source.offset) }))
    .sort((a, b) => a.marks[0].start - b.marks[0].start);

const Actions = () =>
  div(
    { class: "row actions" },
    a({ class: "button", href: amended({ step: null }) }, "Edit the text"),
    Copy("Copy the text", () => draft.value, "the text"),
    draft.value.length <= LONGEST_SHARED && Copy("Copy a link", sharedLink, "a link that holds the text"),
  );

export const Report = component([], () => {
  const words = computed(() => wordsOf(draft.value).length);
  const chosen = ref(null); // the collocation's identity, and the number of its occurrence

  const listing = useQuery(() => listingRequest(words.value));
  const check = useQuery(
    () => ({
      path: "check",
      body: { text: draft.value, lang: route.value.lang, seconds: SECONDS_PER_CHECK },
      revision: revision(),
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
    const matches = current(check)?.matches;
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
          Hints(check, current(check)),
        ),
        Listing(listing, selected.value, choose),
      ),
    );
  };
});
