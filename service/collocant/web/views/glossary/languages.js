// A glossary's second language, which need not be one that the service knows.

import { languageChoices } from "../../core/catalogue.js";
import { tags } from "../../core/vue.js";
import { Input } from "../../parts/forms.js";

export const isServed = (tag) => languageChoices().some(([code]) => code === tag);

export const SecondLanguageInput = (attributes) => [
  Input("Translations in", {
    name: "to",
    list: "served-languages",
    placeholder: "Any language, or none",
    ...attributes,
  }),
  tags.datalist(
    { id: "served-languages" },
    languageChoices().map(([, name]) => tags.option({ value: name })),
  ),
];
