// The aligned sentences, to search, mend and export.

import { change } from "../../core/notices.js";
import { useQuery } from "../../core/query.js";
import { amend, amended, route, routeNumber } from "../../core/route.js";
import { codePoints, findAll } from "../../core/spans.js";
import { component, computed, tags } from "../../core/vue.js";
import { counted, languageName, number } from "../../core/wording.js";
import { keptBySubject } from "../../core/work.js";
import { Button, Download, IconButton } from "../../parts/buttons.js";
import { Form, Input, Select, Submit } from "../../parts/forms.js";
import { Note } from "../../parts/page.js";
import { Pager } from "../../parts/pager.js";
import { BackToText } from "../../parts/problems.js";
import { Renderings } from "../../parts/renderings.js";
import { Marked } from "../../parts/sentences.js";
import { allConfirmed, canSplit, inOrder, isTwoSided, moved, split, toggled } from "./links.js";

const { a, div, li, p, span, ul } = tags;

const PAGE = 50;
const MOST_EXAMPLES = 20;
const SIDE_NAMES = { source: "original", target: "translated" };

const mendedLinks = keptBySubject("links");

/** Where the words are in one side of a link: as typed, or else as one of the translator's `examples` has them. */
function hitsIn(text, words, examples) {
  const typed = findAll(text, words);
  const example = !typed.length && examples.find((it) => text.includes(it.text));
  if (!example) return typed;
  const shift = codePoints(text.slice(0, text.indexOf(example.text))).length;
  return example.spans.map((span) => span.map((it) => it + shift));
}

export const Pairs = component(["alignment", "texts"], ({ alignment, texts }) => {
  const { lang, to, source_sentences, target_sentences } = alignment;
  const sentences = { source: source_sentences, target: target_sentences };
  const mended = mendedLinks(sentences);
  const links = computed(
    () => mended.value ?? (alignment.parallel ? alignment.links : inOrder(source_sentences, target_sentences)),
  );
  const textOf = (link, side) => link[side].map((n) => sentences[side][n].text).join(" ");
  const mend = (after, notice) => change(mended, after, notice);

  const translation = useQuery(
    () =>
      route.value.q &&
      lang !== to && {
        path: "translate",
        body: { ...texts, lang, to, collocation: route.value.q, examples: MOST_EXAMPLES },
      },
  );

  const rows = computed(() => {
    const { q, unsure } = route.value;
    const found = translation.asked?.body.collocation === q && translation.data;
    const examples = found ? [...found.examples, ...found.translations.flatMap((it) => it.examples)] : [];
    const marked = (text, known) => ({ text, spans: q ? hitsIn(text, q, known) : [] });
    const originals = examples.map((it) => it.original);
    return links.value
      .map((link, n) => ({
        link,
        n,
        source: marked(textOf(link, "source"), originals),
        target: marked(textOf(link, "target"), examples),
      }))
      .filter((it) => (!q || it.source.spans.length || it.target.spans.length) && !(unsure && it.link.sure));
  });

  function Side(row, side, code) {
    const Move = (way, direction) =>
      links.value[row.n + direction] &&
      IconButton(way, `Move the ${SIDE_NAMES[side]} sentence ${way}`, () =>
        mend(moved(links.value, row.n, side, direction), `Moved a sentence ${way}.`),
      );
    return div(
      { class: "movable" },
      Marked(row[side], code),
      row.link[side].length > 0 && span(Move("up", -1), Move("down", 1)),
    );
  }

  function Row(row) {
    const { link, n } = row;
    const [verb, key, notice] = link.sure
      ? ["Leave out", "R", "Left a pair out."]
      : ["Confirm", "A", "Confirmed a pair."];
    return li(
      { key: link.source.length ? link.source[0] : -1 - link.target[0], class: { unsure: !link.sure }, "data-row": "" },
      Side(row, "source", lang),
      Side(row, "target", to),
      div(
        { class: "row end" },
        !link.sure && span({ class: "badge" }, isTwoSided(link) ? "unsure" : "no counterpart"),
        canSplit(link) && Button("Split", () => mend(split(links.value, n), "Split a pair."), { class: "plain quiet" }),
        isTwoSided(link) &&
          Button(verb, () => mend(toggled(links.value, n), notice), { class: "plain quiet", "aria-keyshortcuts": key }),
      ),
    );
  }

  function Export() {
    const sure = links.value.filter((it) => it.sure);
    const [source, target] = ["source", "target"].map((side) => sure.map((it) => textOf(it, side)));
    const left = links.value.length - sure.length;
    return div(
      { class: "row" },
      p(
        { class: "note grow" },
        `${languageName(lang)} to ${languageName(to)} · ${counted(sure.length, "pair")} to export`,
        left > 0 && ` · ${number(left)} left out until you confirm or mend them`,
      ),
      links.value.some((it) => isTwoSided(it) && !it.sure) &&
        Button("Confirm all", () => mend(allConfirmed(links.value), "Confirmed every pair.")),
      sure.length > 0 &&
        lang !== to &&
        Download(
          "Export as TMX",
          { path: "align", body: { source, target, lang, to, paired: true, format: "tmx" } },
          "memory.tmx",
        ),
    );
  }

  function Translations({ collocation, translations }) {
    const found = { phrase: route.value.q, ...collocation };
    return translations.length > 0 && div({ class: "card narrow" }, Renderings({ found, translations, lang, to }));
  }

  return () => {
    const { q, unsure } = route.value;
    const offset = routeNumber("offset") < rows.value.length ? routeNumber("offset") : 0;
    return div(
      { class: "stack" },
      !alignment.parallel &&
        !mended.value &&
        p(
          { class: "callout" },
          "The texts do not seem to translate each other. Their sentences are set side by side, for you to confirm or mend.",
        ),
      lang === to &&
        div(
          { class: "callout" },
          `Both texts seem to be in ${languageName(lang)}. The export needs two languages.`,
          BackToText(),
        ),
      Form(
        {
          class: "search",
          role: "search",
          live: true,
          onSubmit: ({ q, unsure }) => amend({ q: q.trim(), unsure, offset: null }),
        },
        Input("Find words or a collocation", { name: "q", value: q, type: "search", wide: true }),
        Select(
          "Show",
          [
            ["", "All pairs"],
            ["yes", "Those left out"],
          ],
          { name: "unsure", value: unsure },
        ),
        Submit("Find"),
        a({ class: "button", href: amended({ step: null, q: null }) }, "Edit the texts"),
      ),
      Export(),
      q && translation.data && !translation.loading && Translations(translation.data),
      q && !translation.loading && Note(`${counted(rows.value.length, "pair has", "pairs have")} “${q}”.`),
      rows.value.length > 0 && ul({ class: "parallel card" }, rows.value.slice(offset, offset + PAGE).map(Row)),
      Pager({ offset, size: PAGE, total: rows.value.length, onMove: (to) => amend({ offset: to }) }),
    );
  };
});
