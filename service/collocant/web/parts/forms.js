// Forms and their labelled controls.

import { corporaIn, languageChoices } from "../core/catalogue.js";
import { attempt } from "../core/notices.js";
import { component, ref, tags, watch } from "../core/vue.js";

const { button, form, input, label, option, span } = tags;

/** Keeps what is typed until the given `value` changes, as it does on Back. */
const Control = component(["tag", "value", "attributes", "content"], (props) => {
  const current = ref(props.value);
  watch(
    () => props.value,
    (value) => {
      current.value = value;
    },
  );
  const keep = (event) => {
    current.value = event.target.value;
    props.attributes.onInput?.(event);
  };
  return () => tags[props.tag]({ ...props.attributes, value: current.value ?? "", onInput: keep }, props.content);
});

const labelled = (text, tag, { value, wide, ...attributes }, content) =>
  label({ class: ["field", { wide }] }, span(text), Control({ tag, value, attributes, content }));

export const Input = (text, attributes) => labelled(text, "input", { autocomplete: "off", ...attributes });

export const TextArea = (text, attributes) => labelled(text, "textarea", { wide: true, ...attributes });

/** `choices` are pairs of value and label. The first one stands in for a `value` that is not among them. */
export function Select(text, choices, attributes) {
  const value = choices.some(([it]) => it === attributes.value) ? attributes.value : choices[0]?.[0];
  return labelled(
    text,
    "select",
    { ...attributes, value },
    choices.map(([it, name]) => option({ value: it }, name)),
  );
}

export const LanguageSelect = (text, attributes, blank) =>
  Select(text, [...(blank ? [["", blank]] : []), ...languageChoices()], attributes);

export const CorpusSelect = (codes, attributes) =>
  Select("Corpus", [["", "All"], ...corporaIn(...codes).map((it) => [it.name, it.name])], {
    name: "corpus",
    ...attributes,
  });

export const Checkbox = (text, attributes) =>
  label({ class: "checkbox" }, input({ type: "checkbox", ...attributes }), text);

export const fieldsOf = (element) => Object.fromEntries(new FormData(element));

/** `onSubmit` gets the fields by name, then the form. A `live` form is also sent whenever a choice changes. */
export function Form({ onSubmit, live, ...attributes }, ...content) {
  const send = attempt(({ currentTarget }) => onSubmit(fieldsOf(currentTarget), currentTarget));
  const handlers = {
    onSubmit(event) {
      event.preventDefault();
      send(event);
    },
    onChange(event) {
      if (live && event.target.matches("select, [type=checkbox]")) send(event);
    },
  };
  return form({ ...attributes, ...handlers }, ...content);
}

export const Submit = (text, attributes) => button({ class: "button primary", ...attributes }, text);
