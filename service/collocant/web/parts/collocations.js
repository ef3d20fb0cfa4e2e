// What every list of collocations is made of.

import { approve, isApproved } from "../core/approvals.js";
import { mayWrite } from "../core/catalogue.js";
import { amended, link, route } from "../core/route.js";
import { tags } from "../core/vue.js";
import { isPair, number, typeName } from "../core/wording.js";
import { Button } from "./buttons.js";
import { Icon } from "./icons.js";

const { a, span } = tags;

export const NO_PICK = { pick: null, kind: null, lemmas: null, predicted: null };

/** Only the language model gives it, so it has no count and no stored example. */
export const isPredicted = (found) => found.attested === false;

/** The parameters that open a collocation's details. */
export const pickOf = (found) => ({
  pick: found.phrase,
  kind: found.type,
  lemmas: found.lemmas?.join("|"),
  predicted: isPredicted(found) ? "yes" : null,
});

export function picked() {
  const { pick, kind, lemmas, predicted } = route.value;
  return pick ? { phrase: pick, type: kind, lemmas: lemmas?.split("|"), attested: !predicted } : null;
}

export const identity = (found) => JSON.stringify([found.phrase, found.type, found.lemmas]);
export const isPicked = (found) => picked() !== null && identity(found) === identity(picked());

/** Names a collocation to the API: exactly, if it came from a result, or else as typed. */
export const collocationQuery = ({ phrase, type, lemmas }) => ({
  collocation: phrase,
  ...(isPair(type) && { type, lemmas }),
});

export const LookUpLink = ({ phrase }, lang, to) =>
  a({ class: "phrase", lang, href: link({ q: phrase, lang, to }), title: "Look it up" }, phrase);

export const TypeLabel = ({ type }) => type && span({ class: "type" }, typeName(type));

export const PickLink = (found, lang, content = found.phrase) =>
  a({ class: "phrase", lang, href: amended(pickOf(found)), "aria-current": isPicked(found) || null }, content);

export const Count = (found) =>
  isPredicted(found)
    ? span({ class: "count predicted", title: "From the language model; not found in any text" }, "predicted")
    : span({ class: "count" }, number(found.frequency));

export const Bar = (share) =>
  span(
    { class: "bar", "aria-hidden": "true" },
    span({ style: { width: `${Math.min(Math.max(share, 0), 1) * 100}%` } }),
  );

/** Scores span orders of magnitude, so bars show their square roots. */
export const strength = (score, best) => (score > 0 ? Math.sqrt(score / best) : 0);

/** Approves a collocation, or with a `rendering` and `to` the two together. */
export function Approve(found, { lang, to, rendering, worded }) {
  if (!mayWrite()) return null;
  const translation = rendering?.phrase;
  const example = rendering?.examples[0]?.original ?? found.examples?.[0];
  const source =
    example?.source.url ?? (example?.source.corpus && `${example.source.corpus}: ${example.source.document}`);
  const type = found.type?.includes("-") ? found.type : null; // a lone word's class is no type of entry
  const candidate = {
    lang,
    to,
    translation,
    phrase: found.phrase,
    type,
    note: found.note,
    example: example?.text,
    source,
  };
  const done = isApproved(candidate);
  const verb = done ? "Approved" : "Approve";
  return Button([Icon(done ? "tick" : "add"), worded && verb], () => approve(candidate), {
    class: [worded ? "button" : "icon-button", "approve", { done }],
    "aria-label": `${verb} ${translation ?? found.phrase}`,
    "aria-keyshortcuts": "A",
    title: done ? "In your glossary" : "Add to your glossary (A)",
  });
}
