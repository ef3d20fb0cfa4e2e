// A stored document, opened at a hit. If the URL picks a collocation, arrows step through all of its hits.

import { path } from "../../core/api.js";
import { lang } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { amend, amended, route, routeNumber } from "../../core/route.js";
import { codePoints, cut } from "../../core/spans.js";
import { component, ref, tags, watch } from "../../core/vue.js";
import { languageName } from "../../core/wording.js";
import { fingerprint } from "../../core/work.js";
import { Button } from "../../parts/buttons.js";
import { Approve, LookUpLink, picked } from "../../parts/collocations.js";
import { concordanceOf } from "../../parts/examples.js";
import { Form, Input, Select } from "../../parts/forms.js";
import { TitleBar } from "../../parts/page.js";
import { Pager } from "../../parts/pager.js";
import { placeOf } from "../../parts/sentences.js";
import { CorporaLink, CorpusLink, Empty, Loaded } from "../../parts/states.js";

const { a, div, li, mark, p, span, ul } = tags;

const STRETCH = 12000;

const NO_PLACE = { in: null, document: null, at: null, length: null, marks: null, check: null, start: null };

/** Where the hit's sentence is among the `letters` from `start` on. It moves or goes if the document is replaced. */
function placeIn(letters, start, { at = 0, length = 0, check }) {
  const isAt = (n) => fingerprint(letters.slice(n, n + Number(length)).join("")) === check;
  if (!check || isAt(at - start)) return at - start;
  const moved = letters.findIndex((_, n) => !letters[n - 1]?.trim() && isAt(n));
  return moved < 0 ? null : moved;
}

/** The hit's sentence and its words, as marks on letters in which it begins at `shift`. */
function hitMarks({ length = 0, marks = "" }, shift) {
  const bounds = marks.split(".").map(Number);
  const words = bounds.flatMap((end, n) =>
    n % 2 ? [{ start: shift + bounds[n - 1], end: shift + end, isWord: true }] : [],
  );
  return [{ start: shift, end: shift + Number(length) }, ...words];
}

/** The translated stretches of the `letters` from `start` on, and between them those that have no translation. */
function rowsOf(letters, start, translations) {
  const linked = translations.map(({ start: from, end, text }) => ({
    from: from - start,
    to: Math.min(end - start, letters.length),
    text,
  }));
  function before(n) {
    const between = letters.slice(linked[n - 1]?.to, linked[n]?.from).join("");
    const from = (linked[n - 1]?.to ?? 0) + between.search(/\S/);
    return between.trim() ? [{ from, to: from + codePoints(between.trim()).length }] : [];
  }
  return [...linked.flatMap((it, n) => [...before(n), it]), ...before(linked.length)];
}

const Changed = () =>
  p(
    { class: "callout", role: "status" },
    "The document has changed since this link was made, and the sentence is no longer here.",
    picked()
      ? a({ href: amended({ ...NO_PLACE, hit: null }) }, "Go to the first hit")
      : a({ href: amended({ start: 0 }) }, "Read from the start"),
  );

function Beside(languages, lang) {
  const others = languages.filter((it) => it !== lang).map((it) => [it, languageName(it)]);
  const onChange = ({ target }) => amend({ beside: target.value });
  return others.length > 0 && Select("Translation", [["", "None"], ...others], { value: route.value.beside, onChange });
}

function Piece({ text, marks }) {
  if (!marks.length) return text;
  return span({ class: "hit" }, marks.some((it) => it.isWord) ? mark(text) : text);
}

export const Reader = component([], () => {
  const prose = ref();
  const hits = useQuery(
    () =>
      picked() &&
      concordanceOf(picked(), { lang: lang.value, corpus: route.value.corpus, limit: 1, offset: routeNumber("hit") }),
  );
  const hit = () => hits.data?.lines[0];
  const place = () => (route.value.document ? route.value : hit() && placeOf(hit()));

  const excerpt = useQuery(() => {
    const { in: corpus, document, at = 0 } = place() ?? {};
    const start = route.value.start ? routeNumber("start") : Math.max(at - STRETCH / 2, 0);
    return (
      document && {
        path: path`corpora/${corpus}/documents/${document}`,
        query: { lang: route.value.lang, to: route.value.beside, start, length: STRETCH },
        place: place(),
      }
    );
  });

  watch(
    () => excerpt.data,
    () => {
      const found = prose.value?.querySelector(".hit");
      prose.value?.scrollTo(0, found ? found.offsetTop - prose.value.clientHeight / 3 : 0);
    },
    { flush: "post" },
  );

  function Stepper(found) {
    const move = (to) => amend({ ...NO_PLACE, beside: null, hit: to });
    const { total } = hits.data;
    return div(
      { class: "row", "data-row": "" },
      LookUpLink(found, lang.value),
      Approve({ ...found, examples: hits.data.lines }, { lang: lang.value }),
      Pager({ offset: routeNumber("hit"), total, name: "hit", onMove: move }),
      total > 2 &&
        Form(
          { class: "jump", onSubmit: ({ to }) => move(to - 1) },
          Input("Go to", { name: "to", type: "number", min: 1, max: total, required: true }),
        ),
    );
  }

  function Text({ name, text, start, characters, lang, languages, translations }) {
    const where = excerpt.asked.place;
    const letters = codePoints(text);
    const shift = placeIn(letters, start, where);
    const marks = shift === null ? [] : hitMarks(where, shift);
    const Stretch = (from, to) => cut(letters, marks, from, to).map(Piece);
    const Pair = (it) => li(p(Stretch(it.from, it.to)), p({ lang: excerpt.asked.query.to }, it.text));
    const turn = (to) => () => amend({ start: Math.max(to, 0) });
    return [
      TitleBar(
        name,
        ["In ", CorpusLink(where.in, where.in)],
        picked() && hits.data && Stepper(picked()),
        Beside(languages, lang),
      ),
      shift === null && !route.value.start && Changed(),
      div(
        { class: "card page" },
        div(
          { class: "prose scrolling", ref: prose, lang, tabindex: 0 },
          translations.length ? ul({ class: "parallel" }, rowsOf(letters, start, translations).map(Pair)) : Stretch(),
        ),
      ),
      div(
        { class: "row spread" },
        Button("Earlier", turn(start - STRETCH), { disabled: !start }),
        Button("Later", turn(start + STRETCH), { disabled: start + STRETCH >= characters }),
      ),
    ];
  }

  return () => {
    if (place()) return div({ class: { narrow: !route.value.beside } }, Loaded(excerpt, Text));
    const Nothing = () => Empty("There is no such place", CorporaLink("Choose a document from a corpus"));
    return picked() ? Loaded(hits, Nothing) : Nothing();
  };
});
