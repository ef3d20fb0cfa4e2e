// A glossary's entries as a table, and the form for one.

import { mayWrite } from "../../core/catalogue.js";
import { tags } from "../../core/vue.js";
import { languageName, TYPES, typeName } from "../../core/wording.js";
import { IconButton } from "../../parts/buttons.js";
import { LookUpLink, TypeLabel } from "../../parts/collocations.js";
import { Dialog } from "../../parts/dialogs.js";
import { Input, Select, TextArea } from "../../parts/forms.js";
import { isServed } from "./languages.js";

const { p, span, table, tbody, td, th, thead, tr } = tags;

export const STATUSES = [
  ["admitted", "Admitted"],
  ["preferred", "Preferred"],
  ["forbidden", "Forbidden"],
];
const BADGES = { preferred: "good", forbidden: "bad" };

/** It is said of the translation, or of the phrase if there is none. Most entries are admitted, so that is not shown. */
const Status = ({ status }) => BADGES[status] && [" ", span({ class: ["badge", BADGES[status]] }, status)];

export function EntryTable(entries, { lang, to }, { edit, remove }) {
  const Row = (entry) =>
    tr(
      { key: entry.id, "data-row": "" },
      td(
        { style: { overflowWrap: "anywhere" } }, // A long address in a note would push the translations out of sight.
        LookUpLink(entry, lang, isServed(to) ? to : null),
        TypeLabel(entry),
        !entry.translation && Status(entry),
        entry.example && p({ class: "note wide-only", lang }, tags.q(entry.example)),
        entry.note && p({ class: "remark" }, entry.note),
      ),
      to && td(span({ class: "phrase", lang: to, dir: "auto" }, entry.translation), entry.translation && Status(entry)),
      td(
        { class: "action" },
        mayWrite() && [
          IconButton("edit", `Edit ${entry.phrase}`, () => edit(entry)),
          IconButton("remove", `Delete ${entry.phrase}`, () => remove(entry)),
        ],
      ),
    );
  const head = tr(th(languageName(lang)), to && th(languageName(to)), th(span({ class: "unseen" }, "Actions")));
  return table({ class: "table entries" }, thead(head), tbody(entries.map(Row)));
}

export function EntryDialog(entry, { lang, to }, { save, onClose }) {
  const field = (name, attributes) => ({ name, value: entry[name], ...attributes });
  const types = { "": "Not given", ...TYPES, ...(entry.type && { [entry.type]: typeName(entry.type) }) };
  return Dialog({
    title: entry.id ? "Edit the entry" : "Add an entry",
    action: "Save",
    content: [
      Input("Phrase", field("phrase", { required: true, lang })),
      to && Input("Translation", field("translation", { lang: to, dir: "auto" })),
      Select("Status", STATUSES, field("status")),
      Select("Type", Object.entries(types), field("type")),
      TextArea("Note", field("note", { rows: 2 })),
      TextArea("Example", field("example", { rows: 2, lang })),
      Input("Source of the example", field("source")),
    ],
    onSubmit: save,
    onClose,
  });
}
