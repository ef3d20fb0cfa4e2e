// How each source of a look-up fared: search providers, corpora and the language model.

import { plain } from "../core/messages.js";
import { tags } from "../core/vue.js";
import { counted, percent } from "../core/wording.js";

const { div, span } = tags;

const STATES = { partial: "in part", pending: "still searching", failed: "no answer", building: "still building" };
const FINDINGS = { web: "snippet", corpus: "pair", model: "prediction" };

/** A reply that will be fuller if it is asked for again. Corpora that are being built are watched elsewhere. */
export const isUnfinished = ({ sources }) => sources.some((it) => it.status === "pending" || "progress" in it);

function Source({ name, kind, status, contexts, error, progress }) {
  const state = progress === undefined ? STATES[status] : `getting ready, ${percent(progress)}`;
  const found = status === "ok" ? counted(contexts, FINDINGS[kind]) : state;
  const label = kind === "model" ? "language model" : name;
  return span({ class: ["origin", status], title: name }, `${label}: ${found}`, error && ` (${plain(error)})`);
}

export const Sources = (sources) => sources.length > 0 && div({ class: "row note" }, "Sources", sources.map(Source));
