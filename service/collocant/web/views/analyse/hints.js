// The checker's doubts, each with replacements that apply at a click.

import { codePoints } from "../../core/spans.js";
import { tags } from "../../core/vue.js";
import { counted, number } from "../../core/wording.js";
import { Button } from "../../parts/buttons.js";
import { Note } from "../../parts/page.js";
import { Marked } from "../../parts/sentences.js";
import { CorporaLink, Loaded, Waiting } from "../../parts/states.js";
import { apply, draft } from "./draft.js";

const { div, h2, li, section, span, ul } = tags;

const MOST_HINTS = 50;

/** A suggestion that drops a word has no replacement to show, so its phrase stands for it. */
export function Suggestion(suggestion, lang, shift) {
  const { attested, edits, example, frequency, phrase, replacement } = suggestion;
  const label = replacement || phrase;
  return Button(
    [span({ lang }, label), span({ class: "count" }, attested ? number(frequency) : "model")],
    () => apply(edits, label, shift),
    { class: "chip offer", "aria-label": `Use ${label}`, title: example?.text ?? "Suggested by the language model" },
  );
}

function Progress({ language_model, matches, reference_words, unchecked }) {
  if (unchecked) return Waiting(`Checking ${counted(unchecked, "more sentence")}…`);
  if (!reference_words && !language_model) {
    return Note("Hints need stored text in this language. ", CorporaLink("Add a corpus"));
  }
  const source = language_model ? "" : "Without the language model, only the commonest slips are found.";
  return (!matches.length || !language_model) && Note(matches.length ? "" : "Nothing unusual was found. ", source);
}

function List(report) {
  const { matches, lang } = report;
  const letters = codePoints(draft.value);
  const Hint = ({ start, end, sentence: [from, to], message, suggestions }) =>
    li(
      { "data-row": "" },
      Marked({ text: letters.slice(from, to).join(""), spans: [[start - from, end - from]] }, lang),
      Note(message),
      div(
        { class: "row" },
        suggestions.map((it) => Suggestion(it, lang)),
      ),
    );
  return [
    matches.length > 0 && ul({ class: "examples hints" }, matches.slice(0, MOST_HINTS).map(Hint)),
    matches.length > MOST_HINTS &&
      Note(`${counted(matches.length - MOST_HINTS, "more hint")} will follow as you settle these.`),
    Progress(report),
  ];
}

/** `report` is the query's data, if that is about the present text. */
export const Hints = (query, report) =>
  section(
    { class: "card stack" },
    h2("Word choice"),
    report || query.error ? Loaded(query, List) : Waiting("Checking…"),
  );
