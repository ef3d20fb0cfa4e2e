import { amended, correct, route } from "../core/route.js";
import { tags } from "../core/vue.js";
import { number, score } from "../core/wording.js";
import { Button } from "./buttons.js";
import { Approve, Bar, identity, strength, TypeLabel } from "./collocations.js";

const { div, span, table, tbody, td, th, thead, tr } = tags;

const ORDERS = new Map([
  ["phrase", (a, b) => a.phrase.localeCompare(b.phrase)],
  ["frequency", (a, b) => b.frequency - a.frequency],
]);

/** Numbers the rows from `firstRank`. Without one they are a whole list, and come in the order that the URL asks for. */
export function ranked(rows, firstRank) {
  const numbered = rows.map((it, n) => ({ ...it, rank: (firstRank ?? 1) + n }));
  const order = !firstRank && ORDERS.get(route.value.sort);
  return order ? numbered.sort(order) : numbered;
}

/**
 * A ranked list. `phrase` renders a row's link. `extra` is one more column, which may hold a row's approvals.
 * It sorts by its headings, unless it has a `firstRank`: to sort one page of a longer list would mislead.
 */
export function RankedTable({ rows, lang, to, firstRank, phrase, extra }) {
  const scoreKind = ["count", { "wide-only": extra }];

  function SortingHead(text, sort, kind) {
    if (firstRank) return th({ class: kind }, text);
    const direction = sort === "phrase" ? "ascending" : "descending";
    return th(
      { class: kind, "aria-sort": route.value.sort === sort ? direction : null },
      Button(text, () => correct(amended({ sort })), { class: "plain" }),
    );
  }

  const Row = (found) =>
    tr(
      { key: identity(found), "data-row": "" },
      td({ class: "count wide-only" }, number(found.rank)),
      td(phrase(found), TypeLabel(found)),
      extra && td({ class: extra.kind }, extra.render(found)),
      td({ class: "count" }, number(found.frequency)),
      td({ class: scoreKind }, div({ class: "scored" }, score(found.score), Bar(strength(found.score, rows[0].score)))),
      td({ class: "action" }, !found.translations?.length && Approve(found, { lang, to })),
    );

  return table(
    { class: "table ranked" },
    thead(
      tr(
        th({ class: "count wide-only" }, "Rank"),
        SortingHead("Collocation", "phrase"),
        extra && th({ class: extra.kind }, extra.heading),
        SortingHead("Count", "frequency", "count"),
        SortingHead("Score", undefined, scoreKind),
        th(span({ class: "unseen" }, "Approve")),
      ),
    ),
    tbody(ranked(rows, firstRank).map(Row)),
  );
}
