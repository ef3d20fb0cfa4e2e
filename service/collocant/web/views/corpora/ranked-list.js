// A corpus's collocations: all of them, the distinctive ones, or with their translations.

import { path } from "../../core/api.js";
import { useQuery } from "../../core/query.js";
import { routeNumber } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { counted, number } from "../../core/wording.js";
import { Download } from "../../parts/buttons.js";
import { NO_PICK, PickLink } from "../../parts/collocations.js";
import { WithDetails } from "../../parts/details.js";
import { Note } from "../../parts/page.js";
import { RoutePager } from "../../parts/pager.js";
import { RankedTable } from "../../parts/ranked-table.js";
import { Choices } from "../../parts/renderings.js";
import { Empty, Loaded } from "../../parts/states.js";
import { Filters, filterQuery } from "./filters.js";

const { div } = tags;

const PAGE = 25;
// Translating takes far longer than ranking, and key collocations have no CSV form.
const MOST_EXPORTED = { collocations: 10000, translations: 500 };

/** `list` is the last part of the route. */
export const RankedList = component(["corpus", "list"], (props) => {
  const request = (options) => ({
    path: path`corpora/${props.corpus.name}/${props.list}`,
    query: { ...filterQuery(props.corpus, props.list), ...options },
  });
  const ranking = useQuery(() => ({
    ...request({ limit: PAGE, offset: routeNumber("offset"), examples: 1 }),
    revision: props.corpus.revision,
  }));

  function extraColumn({ lang, to, against }) {
    const translated = (found) => Choices(found, { lang, to, corpus: props.corpus.name });
    if (against) return { heading: "Elsewhere", kind: "count", render: (found) => number(found.reference_frequency) };
    return to && { heading: "Translations", render: translated };
  }

  function Export(total) {
    const limit = MOST_EXPORTED[props.list];
    const text = total > limit ? `Export the first ${number(limit)}` : "Export as CSV";
    return limit && Download(text, request({ limit, format: "csv" }), `${props.corpus.name}-${props.list}.csv`);
  }

  function List(data) {
    const { collocations, total, lang, to, against } = data;
    if (!total) return Empty("No collocation passes these filters", "Widen a range, or choose more types.");
    const { offset, min_rank } = ranking.asked.query;
    const table = { rows: collocations, lang, to, firstRank: Number(min_rank ?? 1) + offset, extra: extraColumn(data) };
    return WithDetails(
      { lang, to, corpus: props.corpus.name, listed: collocations },
      div(
        { class: "row spread" },
        Note(
          counted(total, "collocation"),
          against && `, scored by how much commoner they are than in ${against.join(", ")}`,
        ),
        Export(total),
      ),
      div({ class: "card flush" }, RankedTable({ ...table, phrase: (it) => PickLink(it, lang) })),
      RoutePager(PAGE, total, NO_PICK),
    );
  }

  return () => div({ class: "stack" }, Filters(props.corpus, props.list), Loaded(ranking, List, "Ranking…"));
});
