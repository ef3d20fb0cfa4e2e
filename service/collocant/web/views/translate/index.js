// Translate: how the stored translations render a collocation, or each one in a segment.

import { corporaIn, lang, targetFor } from "../../core/catalogue.js";
import { go, link, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { isSentence } from "../../core/wording.js";
import { IconButton } from "../../parts/buttons.js";
import { CorpusSelect, Form, fieldsOf, Input, LanguageSelect, Submit } from "../../parts/forms.js";
import { Heading } from "../../parts/page.js";
import { Building } from "../../parts/states.js";
import { TranslateTabs } from "../../parts/translate-tabs.js";
import { Popular } from "./popular.js";
import { Segment } from "./segment.js";
import { Translation } from "./translation.js";

const { div } = tags;

function search(fields) {
  const before = { lang: lang.value, to: targetFor(lang.value) };
  const clash = fields.lang === fields.to; // choosing the other side's language swaps the two
  const pair = clash ? { lang: before.to, to: before.lang } : { lang: fields.lang, to: fields.to };
  const corpus = corporaIn(pair.lang, pair.to).find((it) => it.name === fields.corpus)?.name;
  const q = fields.q.trim();
  const target = fields.target ?? (q === route.value.q && !clash ? route.value.target : null);
  go(link({ view: "translate", q, ...pair, corpus, target }));
}

/** The query stays, unless a translation of it is at hand to take its place. */
function swap({ currentTarget }) {
  const typed = fieldsOf(currentTarget.form);
  const { q, as, target } = typed.q.trim() === route.value.q ? route.value : {};
  search({ ...typed, q: target ?? as ?? typed.q, target: target ? q : "", lang: typed.to, to: typed.lang });
}

export function Translate() {
  const { q, corpus } = route.value;
  const asked = { lang: lang.value, to: targetFor(lang.value), corpus };
  const key = JSON.stringify([q, asked]);
  return div(
    { class: "stack" },
    !q && Heading("Translate", "See how translators have rendered a collocation, in their own sentences."),
    TranslateTabs(),
    Form(
      { class: "search", role: "search", live: true, onSubmit: search },
      Input("Collocation or sentence", { name: "q", value: q, type: "search", wide: true, autocapitalize: "none" }),
      LanguageSelect("From", { name: "lang", value: asked.lang }),
      IconButton("swap", "Swap the languages", swap),
      LanguageSelect("Into", { name: "to", value: asked.to }),
      CorpusSelect([asked.lang, asked.to], { value: corpus }),
      Submit("Translate"),
    ),
    Building(),
    q
      ? (isSentence(q) || route.value.target ? Segment : Translation)({ key, q, ...asked })
      : Popular({ key, ...asked }),
  );
}
