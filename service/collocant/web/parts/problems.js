// Every error in the screen's words, with the control that helps.

import { mayWrite } from "../core/catalogue.js";
import { askForKey } from "../core/key.js";
import { plain } from "../core/messages.js";
import { amended, link, route } from "../core/route.js";
import { tags } from "../core/vue.js";
import { languageName, number } from "../core/wording.js";
import { Button } from "./buttons.js";
import { Guesses } from "./page.js";

const { a, p } = tags;

const Go = (text, params) => a({ class: "button", href: link(params) }, text);
const AddCorpus = () => mayWrite() && Go("Add a corpus", { view: "corpora" });
const GiveKey = (text) => Button(text, () => askForKey());

/** Links to this view with each guess in the place of the unknown word. */
function Corrections({ word, did_you_mean }) {
  const name = route.value.vs === word ? "vs" : "q";
  return Guesses(did_you_mean, (guess) => amended({ [name]: guess }));
}

// For each of the API's reasons: the text, and perhaps a control. Any other keeps the plain part of its message.
const WORDINGS = {
  needs_key: () => ["This server asks for a key.", GiveKey("Give a key")],
  read_only: () => ["Your key may only read.", GiveKey("Use another key")],
  forbidden: () => ["The server takes no calls from this address. Whoever runs it can allow them."],
  too_many_calls: () => ["The server has had too many calls. Wait a moment."],
  too_slow: () => ["This takes longer than the server allows. Ask for less at once."],
  reply_too_large: () => ["The answer would be too large. Narrow the filters, or use less text."],
  body_too_large: ({ bytes, parts }) => [
    `The server takes up to ${number(bytes / 1e6)} MB and ${number(parts)} files at a time. Send less at once.`,
  ],
  text_too_long: ({ characters }) => [
    `The text is longer than the limit of ${number(characters)} characters. Take a part of it, or make it a corpus.`,
    AddCorpus(),
  ],
  unknown_language: () => ["The text's language could not be told. Choose it under “Language”.", BackToText()],
  same_language: () => ["Both sides are in the same language. Choose two different ones.", BackToText()],
  other_language: ({ lang }) => [`This glossary has nothing in ${languageName(lang)}. Choose another language.`],
  no_text: ({ lang }) => [`No ${languageName(lang)} text is stored yet.`, AddCorpus()],
  no_model: ({ lang }) => [`This server cannot read ${languageName(lang)} yet. Whoever runs it can install its model.`],
  needs_rebuild: ({ corpus }) => [
    `The corpus “${corpus}” is being brought up to date.`,
    Go("See the progress", { view: "corpora", name: corpus, tab: "documents" }),
  ],
  building: () => ["This is still being prepared. Try again in a moment."],
  no_corpus: ({ corpus }) => [`There is no corpus named “${corpus}”. It may have been deleted.`],
  no_glossary: ({ glossary }) => [`There is no glossary named “${glossary}”. It may have been deleted.`],
  no_document: ({ document }) => [
    `The corpus no longer has “${document}”.`,
    route.value.in && Go("See its documents", { view: "corpora", name: route.value.in, tab: "documents" }),
  ],
  nothing_to_compare: ({ lang }) => [`No other corpus has ${languageName(lang)} text to compare with.`, AddCorpus()],
  unknown_word: (details) => [`No stored text has “${details.word}”.`, Corrections(details)],
  same_word: ({ lemma }) => [`Both words are forms of “${lemma}”. Compare it with another word.`],
  no_second_language: ({ languages }) => [
    languages
      ? `The file has translations in ${languages.map(languageName).join(", ")}. Add one as the second language first.`
      : "There is no language for the translations yet. Choose one first.",
  ],
  name_taken: ({ name }) => [`There is already one named “${name}”.`, Go("Open it", { view: route.value.view, name })],
  duplicate_entry: () => ["The glossary already has this phrase with this translation. Edit that entry instead."],
};

export const StartAgain = () =>
  Go("Start again", { view: route.value.view === "document" ? "corpora" : route.value.view });
export const BackToText = () =>
  route.value.step && a({ class: "button", href: amended({ step: null }) }, "Back to the form");

/** `otherwise` is the control for an error that has none of its own. */
export function Problem({ reason, details = {}, message }, otherwise) {
  const [text, control] = WORDINGS[reason]?.(details) ?? [plain(message)];
  return [p(text), control || otherwise];
}
