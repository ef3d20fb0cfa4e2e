// Look up: one box for a word or a phrase.

import { allCorpora, corporaIn, lang, mayWrite } from "../../core/catalogue.js";
import { go, link, route } from "../../core/route.js";
import { samplesIn } from "../../core/samples.js";
import { tags } from "../../core/vue.js";
import { isSentence, languageName } from "../../core/wording.js";
import { CorpusSelect, Form, LanguageSelect, Submit } from "../../parts/forms.js";
import { ChipRow, Heading } from "../../parts/page.js";
import { AddLink, Building, CorpusLink } from "../../parts/states.js";
import { WordInput } from "../../parts/word-input.js";
import { Comparison } from "./comparison.js";
import { Gap, hasGap } from "./gap.js";
import { Sentence } from "./phrase.js";
import { Sketch } from "./sketch.js";

const { div, p } = tags;

function search(fields) {
  const corpus = corporaIn(fields.lang).find((it) => it.name === fields.corpus)?.name;
  const q = fields.q.trim();
  const { to, measure, vs, pos } = route.value;
  go(link({ q, lang: fields.lang, corpus, to, measure, ...(q === route.value.q && { vs, pos }) }));
}

function Samples() {
  const { nouns, phrase, rivals } = samplesIn(lang.value);
  if (!phrase) return null;
  const Chip = (q, vs) => [vs ? `${q} / ${vs}` : q, link({ q, vs, lang: lang.value })];
  return ChipRow("Try", [Chip(nouns[0]), Chip(phrase), Chip(phrase.replace(/\S+/, "?")), Chip(...rivals)], lang.value);
}

/** A language's text may be stored but unread, for want of its model. The corpus's builds then say so. */
function Unstocked() {
  const holders = corporaIn(lang.value);
  if (holders.some((it) => it.languages[lang.value].words) || allCorpora().some((it) => it.building)) return null;
  const name = languageName(lang.value);
  const advice = holders.length
    ? [
        `${name} text is stored, but has not been read yet.`,
        mayWrite() && CorpusLink(holders[0].name, "See why", "documents"),
      ]
    : [`No ${name} text is stored yet.`, AddLink("Add a corpus")];
  return p({ class: "callout" }, advice);
}

function Result({ q, vs, corpus }) {
  const asked = { q: q.trim(), lang: lang.value, corpus };
  const key = JSON.stringify(asked);
  if (isSentence(q)) return Sentence({ key, q, lang: lang.value });
  if (hasGap(q)) return Gap({ key, ...asked });
  return vs ? Comparison({ key, ...asked, vs }) : Sketch({ key, ...asked });
}

export function LookUp() {
  const { q, corpus } = route.value;
  return div(
    { class: ["stack", { welcome: !q }] },
    !q &&
      Heading(
        "Which words go together?",
        "Type a word to see the company it keeps, a phrase to see how it is used, or a phrase with ? for a missing word.",
      ),
    Form(
      { class: "search", role: "search", live: true, onSubmit: search },
      WordInput({ label: "Word or phrase", name: "q", value: q, lang: lang.value, autofocus: !q }),
      LanguageSelect("Language", { name: "lang", value: lang.value }),
      CorpusSelect([lang.value], { value: corpus }),
      Submit("Look up"),
    ),
    Building(),
    Unstocked(),
    q ? Result(route.value) : Samples(),
  );
}
