// Glossaries: the list of them, and making a new one.

import { call } from "../../core/api.js";
import { preferred } from "../../core/approvals.js";
import { allGlossaries, glossaries, lang, mayWrite } from "../../core/catalogue.js";
import { go, link, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { counted, languageName } from "../../core/wording.js";
import { Checkbox, Form, Input, LanguageSelect, Submit } from "../../parts/forms.js";
import { Heading, Overview, Tile } from "../../parts/page.js";
import { Empty, Missing } from "../../parts/states.js";
import { Glossary, SHARING } from "./glossary.js";
import { SecondLanguageInput } from "./languages.js";

const { a, h2, kbd } = tags;

function summary({ lang, to, entries, shared }) {
  const languages = [lang, to].filter(Boolean).map(languageName).join(" to ");
  return `${languages} · ${counted(entries, "entry", "entries")}${shared ? " · shared" : ""}`;
}

const GlossaryTile = (it) => Tile(link({ view: "glossary", name: it.name }), it.name, summary(it));

async function create(fields) {
  const body = { ...fields, name: fields.name.trim(), to: fields.to.trim(), shared: "shared" in fields };
  const { name } = await call({ path: "glossaries", body });
  preferred.value = name;
  await glossaries.reload();
  go(link({ view: "glossary", name }));
}

const Nothing = () =>
  Empty(
    mayWrite() ? "Nothing is approved yet" : "No glossary is shared with you yet",
    mayWrite() && [
      a({ href: link({}) }, "Look up a word"),
      ", then press + or ",
      kbd("A"),
      " on a collocation. A glossary is made for you.",
    ],
  );

const AllGlossaries = () =>
  Overview(
    Heading(
      "Glossaries",
      "What you approve comes first in translations and is never flagged. Export it to your CAT tool.",
    ),
    allGlossaries().length ? allGlossaries().map(GlossaryTile) : Nothing(),
    Form(
      { class: "stack", onSubmit: create },
      h2("New glossary"),
      Input("Name", { name: "name", required: true, maxlength: 100, placeholder: "House style" }),
      LanguageSelect("Language", { name: "lang", value: lang.value }),
      SecondLanguageInput(),
      Checkbox(SHARING, { name: "shared" }),
      Submit("Create"),
    ),
  );

export function Glossaries() {
  const { name } = route.value;
  if (!name) return AllGlossaries();
  const glossary = allGlossaries().find((it) => it.name === name);
  return glossary
    ? Glossary({ key: name, glossary, summary: summary(glossary) })
    : Missing("glossary", name, link({ view: "glossary" }));
}
