// Example sentences, with their words marked and their sources named.

import { link } from "../core/route.js";
import { codePoints, cut, marksOf } from "../core/spans.js";
import { tags } from "../core/vue.js";
import { fingerprint } from "../core/work.js";

const { a, div, li, mark, p, ul } = tags;

export const Marked = ({ text, spans }, lang) =>
  p(
    { class: "sentence", lang },
    cut(codePoints(text), marksOf(spans)).map((it) => (it.marks.length ? mark(it.text) : it.text)),
  );

/** The reader's parameters for a sentence of a stored document. `check` tells later whether it is still there. */
export const placeOf = ({ text, spans, source }) => ({
  in: source.corpus,
  document: source.document,
  at: source.offset,
  length: codePoints(text).length,
  marks: spans.flat().join("."),
  check: fingerprint(text),
});

/** `params` go into the link to a stored document. */
export function Source(example, params) {
  const { corpus, document, url, title, author, licence } = example.source;
  if (corpus) {
    const href = link({ view: "document", ...placeOf(example), ...params });
    return p({ class: "source" }, a({ href, title: "Open in its document" }, `${corpus} · ${document}`));
  }
  const page = /^https?:\/\//.test(url) && a({ href: url, rel: "noreferrer", target: "_blank" }, title ?? url);
  return (
    page &&
    p(
      { class: "source" },
      page,
      [author, licence].filter(Boolean).map((it) => ` · ${it}`),
    )
  );
}

/** Sentences beside their translations. */
export const Parallel = (lines, lang, to) =>
  ul(
    { class: "parallel card" },
    lines.map((line) =>
      li(
        div(Marked(line.original, lang), Source(line.original, { lang, beside: to })),
        div(Marked(line, to), Source(line, { lang: to, beside: lang })),
      ),
    ),
  );
