// Corpora: the list of them, and making a new one.

import { call, formOf, path } from "../../core/api.js";
import { allCorpora, corpora, lang, languageName } from "../../core/catalogue.js";
import { go, link, route } from "../../core/route.js";
import { ref, tags } from "../../core/vue.js";
import { abbreviated, counted } from "../../core/wording.js";
import { Form, fieldsOf, Input, LanguageSelect, Submit } from "../../parts/forms.js";
import { Heading, Note, Overview, Tile } from "../../parts/page.js";
import { Missing } from "../../parts/states.js";
import { Corpus } from "./corpus.js";
import { CorpusDropZone } from "./upload.js";

const { h2, span } = tags;

const LONGEST_NAME = 64;

const summary = (corpus) =>
  [
    [corpus.lang, ...Object.keys(corpus.languages).filter((it) => it !== corpus.lang)].map(languageName).join(", "),
    `${abbreviated(corpus.words)} words`,
    counted(corpus.documents, "document"),
  ].join(" · ");

function CorpusTile(corpus) {
  const { name, starter, shared, building } = corpus;
  const badges = [
    starter && span({ class: "badge" }, "starter"),
    shared && span({ class: "badge" }, "shared"),
    building && span({ class: "badge good" }, "building"),
  ];
  return Tile(link({ view: "corpora", name }), [name, badges], summary(corpus));
}

const newCorpus = ref();

async function create({ name: typed, lang }, files = []) {
  const wanted = typed.trim() || files[0].name.replace(/\.\w+$/, "");
  const body = { name: wanted.replace(/[^\p{L}\p{N}_.-]+/gu, "-").slice(0, LONGEST_NAME), lang };
  const { name } = await call({ path: "corpora", body });
  try {
    if (files.length) await call({ path: path`corpora/${name}/documents`, body: formOf(files) });
  } finally {
    await corpora.reload();
    go(link({ view: "corpora", name, tab: "documents" }));
  }
}

const AllCorpora = () =>
  Overview(
    Heading("Corpora", "Your own documents and translation memories come first in examples, hints and translations."),
    allCorpora().length ? allCorpora().map(CorpusTile) : Note("There is no corpus yet. Drop some files to make one."),
    Form(
      { class: "stack", ref: newCorpus, onSubmit: (fields) => create(fields) },
      h2("New corpus"),
      Input("Name", {
        name: "name",
        required: true,
        pattern: ".*\\S.*",
        maxlength: LONGEST_NAME,
        placeholder: "contracts",
      }),
      LanguageSelect("Language of the originals", { name: "lang", value: lang.value }),
      CorpusDropZone("Drop files to create it", (files) => create(fieldsOf(newCorpus.value), files)),
      Submit("Create it empty", { class: "button" }),
    ),
  );

export function Corpora() {
  const { name } = route.value;
  if (!name) return AllCorpora();
  const corpus = allCorpora().find((it) => it.name === name);
  return corpus ? Corpus(corpus, summary(corpus)) : Missing("corpus", name, link({ view: "corpora" }));
}
