// Exporting a glossary, importing into it, and the report on how an import was read.

import { formOf, path } from "../../core/api.js";
import { mayWrite } from "../../core/catalogue.js";
import { plain } from "../../core/messages.js";
import { notify } from "../../core/notices.js";
import { tags } from "../../core/vue.js";
import { counted, languageName } from "../../core/wording.js";
import { Button, Download } from "../../parts/buttons.js";
import { DropZone } from "../../parts/drop-zone.js";
import { Note } from "../../parts/page.js";

const { details, div, h2, h3, li, p, section, summary, ul } = tags;

// Each export has a button's text, the API's format and the file's ending.
const EXPORTS = [
  ["TBX", "tbx", "tbx"],
  ["OmegaT", "tsv", "txt"],
  ["CSV", "csv", "csv"],
  ["Excel", "xlsx", "xlsx"],
];

function importSummary({ added, duplicates, completed, to, left_out, guesses }) {
  const sentences = [
    `Added ${counted(added, "entry", "entries")}.`,
    duplicates && `${counted(duplicates, "entry was", "entries were")} there already.`,
    completed && `The file filled gaps in ${counted(completed, "entry", "entries")}.`,
    to && `The glossary now has translations in ${languageName(to)}.`,
    (left_out || guesses) && "The page tells how the file was read.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** `change` makes a call and shows its effect. `showReport` gets an import's report if there is more to tell, or null. */
export function Files(name, change, showReport) {
  const home = path`glossaries/${name}`;
  async function importFile(files) {
    const report = await change({ path: `${home}/import`, body: formOf(files) });
    showReport(report.left_out || report.guesses ? report : null);
    notify(importSummary(report));
  }
  const Export = ([text, format, ending]) =>
    Download(text, { path: `${home}/export`, query: { format } }, `${name}.${ending}`);
  return section(
    { class: "card stack" },
    h2(mayWrite() ? "Export and import" : "Export"),
    div({ class: "row" }, EXPORTS.map(Export)),
    mayWrite() && DropZone({ title: "Import a file", hint: "TBX, OmegaT, CSV or Excel", onFiles: importFile }),
  );
}

function Omission({ kind, name, reason, count, places }) {
  const shownName = kind === "language" ? languageName(name) : `“${name}”`;
  const what = name ? `The ${kind} ${shownName} (${counted(count, "time")})` : counted(count, kind);
  return details(
    summary(`${what}. ${plain(reason)}`),
    ul(places.map(({ line, text }) => li(`Line ${line}: ${text}`))),
    count > places.length && Note(`And ${count - places.length} more.`),
  );
}

export const ImportReport = ({ guesses = [], left_out }, close) =>
  section(
    { class: "card stack", "aria-label": "How the file was read" },
    div({ class: "row spread" }, h2("How the file was read"), Button("Close", close)),
    guesses.map((it) => p(plain(it))),
    left_out && [h3("Left out"), left_out.map(Omission)],
  );
