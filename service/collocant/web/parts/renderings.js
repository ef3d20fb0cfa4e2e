import { link } from "../core/route.js";
import { tags } from "../core/vue.js";
import { counted, percent } from "../core/wording.js";
import { Approve, Bar } from "./collocations.js";

const { a, li, span, ul } = tags;

const SURE = 0.8;

/** The translations of `found`, with their shares. `address` gives the link of each, if they have any. */
export function Renderings({ found, translations, lang, to, address, current }) {
  function Row(rendering) {
    const { phrase, share, frequency, confidence, approved, glossary, status, note } = rendering;
    const linked = address && { href: address(rendering), "aria-current": phrase === current || null };
    return li(
      { "data-row": "" },
      span(
        (linked ? a : span)({ class: "phrase", lang: to, ...linked }, phrase),
        approved && span({ class: "badge good", title: note }, glossary, status === "preferred" && " · preferred"),
        !approved &&
          confidence < SURE &&
          span({ class: "badge", title: `Confidence ${percent(confidence)}` }, "unsure"),
      ),
      Bar(share),
      span({ class: "count", title: counted(frequency, "sentence") }, frequency ? percent(share) : "–"),
      Approve(found, { lang, to, rendering }),
    );
  }
  return ul({ class: "rows renderings" }, translations.map(Row));
}

/** The translations of a row in a list, each to open or to approve. */
export function Choices(found, { lang, to, corpus }) {
  const address = (it) => link({ view: "translate", q: found.phrase, lang, to, corpus, as: it.phrase });
  const Choice = (rendering) =>
    span(
      { class: "choice" },
      a({ class: "chip", lang: to, href: address(rendering) }, rendering.phrase),
      Approve(found, { lang, to, rendering }),
    );
  return span({ class: "chips" }, found.translations.map(Choice));
}
