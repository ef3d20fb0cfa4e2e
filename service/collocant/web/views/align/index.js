// Align: a text and its translation, sentence by sentence, without storing either.

import { change } from "../../core/notices.js";
import { useQuery } from "../../core/query.js";
import { go, link, route } from "../../core/route.js";
import { component, computed, ref, tags } from "../../core/vue.js";
import { languageName } from "../../core/wording.js";
import { fingerprint, kept } from "../../core/work.js";
import { Form, LanguageSelect, Submit } from "../../parts/forms.js";
import { Heading } from "../../parts/page.js";
import { Loaded } from "../../parts/states.js";
import { ClearButton, joined, TextBox } from "../../parts/text-box.js";
import { TranslateTabs } from "../../parts/translate-tabs.js";
import { Pairs } from "./pairs.js";

const { div, h1 } = tags;

const NO_TEXTS = { source: "", target: "" };

const both = kept("aligned", NO_TEXTS);

const side = (name) =>
  computed({
    get: () => both.value[name],
    set(text) {
      both.value = { ...both.value, [name]: text };
    },
  });

/** A memory holds both sides, so it fills both boxes. Of several translations, the chosen language's is taken. */
function openMemory(documents) {
  const codes = documents.flatMap((it) => Object.keys(it.translations));
  if (!codes.length) return false;
  const to = codes.find((it) => it === form.value.elements.to.value) ?? codes[0];
  const texts = { source: joined(documents), target: joined(documents, (it) => it.translations[to] ?? "") };
  change(both, texts, `The file has filled both sides, with its ${languageName(to)} translation.`);
  return true;
}

const form = ref();

const Editor = () =>
  Form(
    { class: "stack", ref: form, onSubmit: (fields) => go(link({ view: "align", ...fields, step: "aligned" })) },
    div(
      { class: "halves" },
      TextBox("Original", side("source"), openMemory),
      TextBox("Translation", side("target"), openMemory),
    ),
    div(
      { class: "row bottom" },
      LanguageSelect("From", { name: "lang", value: route.value.lang }, "Detect"),
      LanguageSelect("Into", { name: "to", value: route.value.to }, "Detect"),
      Submit("Align"),
      (both.value.source || both.value.target) && ClearButton(both, NO_TEXTS),
    ),
  );

const Aligned = component([], () => {
  const query = useQuery(() => ({
    path: "align",
    body: { ...both.value, lang: route.value.lang, to: route.value.to },
  }));
  const Found = (alignment) => Pairs({ key: fingerprint(query.asked), alignment, texts: both.value });
  return () => [h1({ class: "unseen" }, "Aligned sentences"), Loaded(query, Found, "Aligning…")];
});

export function Align() {
  const isAligned = route.value.step && both.value.source && both.value.target;
  return div(
    { class: "stack" },
    !isAligned &&
      Heading("Translate", "Set a text beside its translation, sentence by sentence. Both stay in this tab."),
    TranslateTabs(),
    isAligned ? Aligned() : Editor(),
  );
}
