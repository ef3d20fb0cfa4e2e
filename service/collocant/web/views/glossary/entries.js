// A glossary's entries as a table, and the form for one.

import { tags } from "../../core/vue.js";
import { TYPES, typeName } from "../../core/wording.js";
import { IconButton } from "../../parts/buttons.js";
import { LookUpLink, TypeLabel } from "../../parts/collocations.js";
import { Dialog } from "../../parts/dialogs.js";
import { Input, Select, TextArea } from "../../parts/forms.js";
import { anyLanguageName, isServed } from "./languages.js";

const { p, span, table, tbody, td, th, thead, tr } = tags;

export function EntryTable(entries, { lang, to }, { edit, remove }) {
  const Row = (entry) =>
    tr(
      { key: entry.id, "data-row": "" },
      td(
        { style: { overflowWrap: "anywhere" } }, // A long address in a note would push the translations out of sight.
        LookUpLink(entry, lang, isServed(to) ? to : null),
        TypeLabel(entry),
        entry.example && p({ class: "note wide-only", lang }, tags.q(entry.example)),
        entry.note && p({ class: "remark" }, entry.note),
      ),
      to && td(span({ class: "phrase", lang: to, dir: "auto" }, entry.translation)),
      td(
        { class: "action" },
        IconButton("edit", `Edit ${entry.phrase}`, () => edit(entry)),
        IconButton("remove", `Delete ${entry.phrase}`, () => remove(entry)),
      ),
    );
  const head = tr(th(anyLanguageName(lang)), to && th(anyLanguageName(to)), th(span({ class: "unseen" }, "Actions")));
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
      Select("Type", Object.entries(types), field("type")),
      TextArea("Note", field("note", { rows: 2 })),
      TextArea("Example", field("example", { rows: 2, lang })),
      Input("Source of the example", field("source")),
    ],
    onSubmit: save,
    onClose,
  });
}
