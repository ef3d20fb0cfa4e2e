// Corpora: the list of them, and making a new one.

import { call, formOf, path } from "../../core/api.js";
import { allCorpora, corpora, lang, mayWrite } from "../../core/catalogue.js";
import { POLL_MILLISECONDS } from "../../core/query.js";
import { correct, go, link, route } from "../../core/route.js";
import { ref, tags } from "../../core/vue.js";
import { abbreviated, counted, languageName } from "../../core/wording.js";
import { Form, fieldsOf, Input, LanguageSelect, Submit } from "../../parts/forms.js";
import { Heading, Note, Overview, Tile } from "../../parts/page.js";
import { Missing } from "../../parts/states.js";
import { Corpus } from "./corpus.js";
import { failureOf } from "./jobs.js";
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

/** A corpus whose first files all fail is not left behind, unless others have been sent to it meanwhile. */
async function discard(name) {
  const home = path`corpora/${name}`;
  const { revision, building } = await call({ path: home });
  if (revision || building) return;
  await call({ path: home, method: "DELETE" });
  if (route.value.name === name) correct(link({ view: "corpora" }));
  await corpora.reload();
}

async function create({ name: typed, lang }, files = []) {
  const wanted = typed.trim() || files[0].name.replace(/\.\w+$/, "");
  const body = { name: wanted.replace(/[^\p{L}\p{N}_.-]+/gu, "-").slice(0, LONGEST_NAME), lang };
  const { name } = await call({ path: "corpora", body });
  try {
    const job = files.length && (await call({ path: path`corpora/${name}/documents`, body: formOf(files) }));
    await corpora.reload();
    if (newCorpus.value) go(link({ view: "corpora", name, tab: "documents" })); // unless the user has moved on
    const failure = job && (await failureOf(job));
    if (failure) throw new Error(failure);
  } catch (error) {
    const tidy = () => discard(name).catch(({ isPassing }) => isPassing && setTimeout(tidy, POLL_MILLISECONDS));
    await tidy();
    throw error;
  }
}

const AllCorpora = () =>
  Overview(
    Heading("Corpora", "Your own documents and translation memories come first in examples, hints and translations."),
    allCorpora().length
      ? allCorpora().map(CorpusTile)
      : Note(mayWrite() ? "There is no corpus yet. Drop some files to make one." : "No corpus is shared with you yet."),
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
