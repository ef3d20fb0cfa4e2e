// The filters of a stored list, after Seretan (2008, section 6.3): type, word, and ranges of score, frequency and rank.

import { targetFor } from "../../core/catalogue.js";
import { amend, link, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { LENGTHS, languageName, MEASURES, TYPES } from "../../core/wording.js";
import { NO_PICK } from "../../parts/collocations.js";
import { Checkbox, Form, Input, Select, Submit } from "../../parts/forms.js";

const { a, details, div, fieldset, legend, summary } = tags;

const RANGES = { score: { step: "any" }, frequency: { min: 0 }, rank: { min: 1 } };
const BOUNDS = Object.keys(RANGES).flatMap((it) => [`min_${it}`, `max_${it}`]);

// Beyond the language, the types and the bounds.
const OPTIONS = {
  collocations: ["word", "length", "measure"],
  "key-collocations": [],
  translations: ["measure"],
};

const chosenTypes = () => route.value.type?.split(",") ?? [];

export function languagesOf(corpus) {
  const lang = route.value.lang ?? corpus.lang;
  const others = Object.keys(corpus.languages).filter((it) => it !== lang);
  return { lang, others, to: others.find((it) => it === targetFor(lang)) ?? others[0] };
}

export function filterQuery(corpus, list) {
  const { lang, to } = languagesOf(corpus);
  const given = Object.fromEntries([...BOUNDS, ...OPTIONS[list]].map((it) => [it, route.value[it]]));
  return { ...given, lang, to: list === "translations" ? to : null, type: given.length ? null : chosenTypes() };
}

function apply(fields, form) {
  // The types are switched off beside a length, so the form does not send them then.
  const type = route.value.length ? route.value.type : new FormData(form).getAll("type").join();
  amend({ ...fields, type, offset: null, ...NO_PICK });
}

function Range([measure, limits]) {
  const Bound = (text, name, which) =>
    Input(text, { name, value: route.value[name], type: "number", "aria-label": `${which} ${measure}`, ...limits });
  return fieldset(
    { class: "range" },
    legend(measure),
    Bound("From", `min_${measure}`, "Lowest"),
    Bound("To", `max_${measure}`, "Highest"),
  );
}

const Types = () =>
  fieldset(
    { class: "types", disabled: Boolean(route.value.length) },
    legend("Types of pair"),
    Object.entries(TYPES).map(([value, text]) =>
      Checkbox(text, { name: "type", value, checked: chosenTypes().includes(value) }),
    ),
  );

/** The choice among a corpus's languages, if it has several. */
export function Languages(corpus, isTranslated) {
  const { lang, others, to } = languagesOf(corpus);
  const named = (codes) => codes.map((it) => [it, languageName(it)]);
  return (
    others.length > 0 && [
      Select("Language", named(Object.keys(corpus.languages)), { name: "lang", value: lang }),
      isTranslated && Select("Into", named(others), { name: "to", value: to }),
    ]
  );
}

export function Filters(corpus, list) {
  const { word, length, measure, view, name, tab } = route.value;
  const has = (option) => OPTIONS[list].includes(option);
  const active = ["type", ...BOUNDS].filter((it) => route.value[it]).length;
  return Form(
    { class: "stack", live: true, onSubmit: apply, "aria-label": "Filters" },
    div(
      { class: "row bottom" },
      has("word") && Input("With the word", { name: "word", value: word, type: "search" }),
      Languages(corpus, list === "translations"),
      has("length") && Select("Length", LENGTHS, { name: "length", value: length }),
      has("measure") && Select("Measure", Object.entries(MEASURES), { name: "measure", value: measure }),
      Submit("Apply", { class: "button" }),
    ),
    details(
      summary(`Types and ranges${active ? ` (${active} set)` : ""}`),
      div(
        { class: "stack" },
        Types(),
        div(
          { class: "row bottom" },
          Object.entries(RANGES).map(Range),
          a({ class: "button", href: link({ view, name, tab }) }, "Clear all"),
        ),
      ),
    ),
  );
}
