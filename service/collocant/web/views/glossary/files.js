// Exporting a glossary, importing into it, and the report on what an import left out.

import { formOf, path } from "../../core/api.js";
import { notify } from "../../core/notices.js";
import { tags } from "../../core/vue.js";
import { counted } from "../../core/wording.js";
import { Button, Download } from "../../parts/buttons.js";
import { DropZone } from "../../parts/drop-zone.js";
import { Note } from "../../parts/page.js";
import { anyLanguageName } from "./languages.js";

const { details, div, h2, li, section, summary, ul } = tags;

// Each export has a button's text, the API's format and the file's ending.
const EXPORTS = [
  ["TBX", "tbx", "tbx"],
  ["OmegaT", "tsv", "txt"],
  ["CSV", "csv", "csv"],
];

function importSummary({ added, duplicates, completed, to, left_out }) {
  const sentences = [
    `Added ${counted(added, "entry", "entries")}.`,
    duplicates && `${counted(duplicates, "entry was", "entries were")} there already.`,
    completed && `The file filled gaps in ${counted(completed, "entry", "entries")}.`,
    to && `The glossary now has translations in ${anyLanguageName(to)}.`,
    left_out && "The page lists what was left out.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** `change` makes a call and shows its effect. `showOmissions` gets what an import left out, or null. */
export function Files(name, change, showOmissions) {
  const home = path`glossaries/${name}`;
  async function importFile(files) {
    const report = await change({ path: `${home}/import`, body: formOf(files) });
    showOmissions(report.left_out ?? null);
    notify(importSummary(report));
  }
  const Export = ([text, format, ending]) =>
    Download(text, { path: `${home}/export`, query: { format } }, `${name}.${ending}`);
  return section(
    { class: "card stack" },
    h2("Export and import"),
    div({ class: "row" }, EXPORTS.map(Export)),
    DropZone({ title: "Import a file", hint: "TBX, OmegaT or CSV", onFiles: importFile }),
  );
}

function Omission({ kind, name, reason, count, places }) {
  const shownName = kind === "language" ? anyLanguageName(name) : `“${name}”`;
  const what = name ? `The ${kind} ${shownName} (${counted(count, "time")})` : counted(count, kind);
  return details(
    summary(`${what}. ${reason}`),
    ul(places.map(({ line, text }) => li(`Line ${line}: ${text}`))),
    count > places.length && Note(`And ${count - places.length} more.`),
  );
}

export const Omissions = (omissions, close) =>
  section(
    { class: "card stack", "aria-label": "Left out of the import" },
    div({ class: "row spread" }, h2("Left out of the import"), Button("Close", close)),
    omissions.map(Omission),
  );
