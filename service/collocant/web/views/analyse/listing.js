// The text's collocations as a list to filter, sort and export.

import { inFormat } from "../../core/api.js";
import { amend, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { LENGTHS, number, TYPES } from "../../core/wording.js";
import { Button, Download } from "../../parts/buttons.js";
import { identity } from "../../parts/collocations.js";
import { Form, Input, Select } from "../../parts/forms.js";
import { Note } from "../../parts/page.js";
import { RankedTable, ranked } from "../../parts/ranked-table.js";
import { Loaded } from "../../parts/states.js";
import { draft } from "./draft.js";

const { div, h2, section } = tags;

const WORDS_PER_STRONG_PAIR = 15;
const FEWEST_ROWS = 12;
const MOST_STRONG_ROWS = 200;
const MOST_ROWS = 2000;
const MOST_OCCURRENCES = 100;

/** For a draft of that many `words`. */
export function listingRequest(words) {
  const { lang, show, type, length, word } = route.value;
  const strong = Math.min(Math.max(Math.round(words / WORDS_PER_STRONG_PAIR), FEWEST_ROWS), MOST_STRONG_ROWS);
  const filters = { length, word, type: length ? null : type, limit: show ? MOST_ROWS : strong };
  return { path: "extract", body: { text: draft.value, lang, ...filters, examples: MOST_OCCURRENCES } };
}

function Filters() {
  const { show, type, length, word } = route.value;
  return Form(
    { class: "filters", live: true, onSubmit: amend },
    Select(
      "Show",
      [
        ["", "The strongest"],
        ["all", "All"],
      ],
      { name: "show", value: show },
    ),
    Select("Length", LENGTHS, { name: "length", value: length }),
    Select("Type", [["", "Any"], ...Object.entries(TYPES)], { name: "type", value: type, disabled: Boolean(length) }),
    Input("With the word", { name: "word", value: word, type: "search", placeholder: "Any" }),
  );
}

/** The service writes the rows by rank, so they are put in the order on the screen. A quoted cell may span lines. */
async function asShown(file, collocations) {
  const records = (await file.text()).match(/(?:"[^"]*"|[^"\n])+\n/g);
  return new Blob(["\ufeff", records[0], ...ranked(collocations).map((it) => records[it.rank])], { type: file.type });
}

export function Listing(query, selected, onChoose) {
  function List({ collocations, total, lang }) {
    if (!total) return Note("No collocation passes these filters. Widen them, or check the text's language.");
    const phrase = (found) =>
      Button(found.phrase, () => onChoose(identity(found)), {
        class: "plain phrase",
        lang,
        "aria-current": identity(found) === selected?.id || null,
      });
    return [
      div({ class: "scrolling" }, RankedTable({ rows: collocations, lang, phrase })),
      div(
        { class: "row spread" },
        Note(`${number(collocations.length)} of ${number(total)}`),
        Download("Export as CSV", inFormat(query.asked, "csv"), "collocations.csv", (file) =>
          asShown(file, collocations),
        ),
      ),
    ];
  }
  return section({ class: "card stack" }, h2("Collocations"), Filters(), Loaded(query, List, "Reading the text…"));
}
