// The checker's doubts, each with replacements that apply at a click.

import { approve } from "../../core/approvals.js";
import { mayWrite } from "../../core/catalogue.js";
import { plain } from "../../core/messages.js";
import { change } from "../../core/notices.js";
import { codePoints } from "../../core/spans.js";
import { tags } from "../../core/vue.js";
import { counted, isPair, number, percent, wordsOf } from "../../core/wording.js";
import { fingerprint, kept } from "../../core/work.js";
import { Button } from "../../parts/buttons.js";
import { Note } from "../../parts/page.js";
import { Marked } from "../../parts/sentences.js";
import { AddLink, Loaded, Waiting } from "../../parts/states.js";
import { apply, draft } from "./draft.js";

const { div, h2, li, section, span, ul } = tags;

const MOST_HINTS = 50;

/** A suggestion that drops a word has no replacement to show, so its phrase stands for it. */
export function Suggestion(suggestion, lang, shift, isStale) {
  const { attested, edits, example, frequency, phrase, replacement } = suggestion;
  const label = replacement || phrase;
  return Button(
    [span({ lang }, label), span({ class: "count" }, attested ? number(frequency) : "model")],
    () => isStale || apply(edits, label, shift),
    {
      class: "chip offer",
      "aria-label": `Use ${label}`,
      "aria-disabled": isStale,
      title: example?.text ?? "Suggested by the language model",
    },
  );
}

function Progress({ language_model, matches, reference_words, unchecked }) {
  if (unchecked) return Waiting(`Checking ${counted(unchecked, "more sentence")}…`);
  if (!reference_words && !language_model) {
    return Note("Hints need stored text in this language. ", AddLink("Add a corpus"));
  }
  const source = language_model ? "" : "Without the language model, only the commonest slips are found.";
  return (!matches.length || !language_model) && Note(matches.length ? "" : "Nothing unusual was found. ", source);
}

// The fingerprints of the hints that the user has ignored. Edits elsewhere in the text leave them as they are.
const ignored = kept("ignored", []);

/** The matches that are not ignored, each with its sentence as an `example` and a lasting `key`. */
export function heeded(matches, text) {
  const letters = codePoints(text);
  return matches
    .map((match) => {
      const [from, to] = match.sentence;
      const example = { text: letters.slice(from, to).join(""), spans: [[match.start - from, match.end - from]] };
      const before = wordsOf(letters.slice(from, match.start).join("")).at(-1);
      return { ...match, example, key: fingerprint([match.phrase, match.word, before]) };
    })
    .filter((it) => !ignored.value.includes(it.key));
}

function Hint({ key, example, message, suggestions, confidence, word, phrase, type }, lang, isStale) {
  const ignore = () => change(ignored, [...ignored.value, key], `Ignored “${word}”.`);
  const allow = () => approve({ lang, phrase, type: isPair(type) ? type : null, example: example.text });
  return li(
    { key: example.text + example.spans, "data-row": "" },
    Marked(example, lang),
    Note(
      plain(message),
      " ",
      span({ class: "badge", title: "The chance that this is a slip" }, `${percent(Math.min(confidence, 0.99))} sure`),
    ),
    div(
      { class: "row" },
      suggestions.map((it) => Suggestion(it, lang, 0, isStale)),
      Button("Ignore", ignore, { class: "plain quiet", "aria-label": `Ignore ${word}`, "aria-keyshortcuts": "R" }),
      mayWrite() && Button("Always allow", allow, { class: "plain quiet", title: `Add “${phrase}” to your glossary` }),
    ),
  );
}

/** While an edited text is checked, the last hints stay in place but cannot be applied. */
export function Hints(query) {
  function List(report) {
    const { text } = query.asked.body;
    const matches = heeded(report.matches, text);
    const hints = matches.slice(0, MOST_HINTS).map((it) => Hint(it, report.lang, text !== draft.value));
    return [
      hints.length > 0 && ul({ class: "examples hints" }, hints),
      matches.length > MOST_HINTS &&
        Note(`${counted(matches.length - MOST_HINTS, "more hint")} will follow as you settle these.`),
      Progress(report),
      matches.length < report.matches.length &&
        Note(
          Button(
            `Show the ${number(report.matches.length - matches.length)} ignored`,
            () => change(ignored, [], "No hint is ignored now."),
            { class: "plain quiet" },
          ),
        ),
    ];
  }
  return section({ class: "card stack" }, h2("Word choice"), Loaded(query, List, "Checking…"));
}
