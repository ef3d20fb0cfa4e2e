// Loading, empty and failed states, each of which says what to do next.

import { allCorpora, mayWrite } from "../core/catalogue.js";
import { link } from "../core/route.js";
import { tags } from "../core/vue.js";
import { languageName } from "../core/wording.js";
import { Button } from "./buttons.js";
import { Note } from "./page.js";
import { Problem, StartAgain } from "./problems.js";

const { a, div, h2, p, span } = tags;

export const Waiting = (text) => p({ class: "waiting", role: "status" }, span({ class: "spinner" }), text);

function Failure({ error, reload }) {
  if (error.reason === "building") return Waiting("This is being prepared, and will appear by itself…");
  const isFinal = error.status < 500 && !error.isPassing; // Asking again would bring the same answer.
  return div(
    { class: "callout failed", role: "alert" },
    Problem(error, isFinal ? StartAgain() : Button("Try again", reload)),
    error.isPassing && Note("The page keeps trying by itself."),
  );
}

/** Shows a query's data through `render`, dimmed while newer data is on its way. */
export function Loaded(query, render, waiting = "Loading…") {
  const failure = query.error && Failure(query);
  if (!query.data) return failure || Waiting(waiting);
  return div({ class: "loaded", "aria-busy": query.loading }, failure, render(query.data));
}

export const Empty = (title, ...advice) =>
  div(
    { class: "empty" },
    h2(title),
    advice.filter(Boolean).map((it) => div(it)),
  );

export const CorporaLink = (text) => a({ href: link({ view: "corpora" }) }, text);

/** Advice to store more text, which a reader could not follow. */
export const AddLink = (text) => mayWrite() && CorporaLink(text);

export const CorpusLink = (name, text, tab) => a({ href: link({ view: "corpora", name, tab }) }, text);

export function Building() {
  const names = allCorpora()
    .filter((it) => it.building)
    .map((it) => it.name);
  const text = `Still building ${names.join(", ")}, so results may be thin. `;
  return (
    names.length > 0 &&
    p({ class: "callout" }, span(text, mayWrite() && CorpusLink(names[0], "See the progress", "documents")))
  );
}

export const Unpaired = (lang, to) =>
  Empty(
    `No corpus pairs ${languageName(lang)} with ${languageName(to)}`,
    mayWrite() && [CorporaLink("Add a translation memory"), ", or documents with their translations."],
  );

export const Missing = (kind, name, overview) =>
  Empty(`There is no ${kind} named “${name}”`, [
    "It may have been deleted. ",
    a({ href: overview }, "See those that there are"),
  ]);
