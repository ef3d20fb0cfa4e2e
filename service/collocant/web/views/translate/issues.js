// The user's own translation of a segment, held to the glossaries and checked for word choice.

import { plain } from "../../core/messages.js";
import { amend, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { Form, Input, Submit } from "../../parts/forms.js";
import { Note } from "../../parts/page.js";
import { Marked } from "../../parts/sentences.js";

const { b, li, p, span, ul } = tags;
const KINDS = { missing: "missing term", forbidden: "forbidden term", wording: "word choice" };

export const TargetForm = (to) =>
  Form(
    { class: "search", onSubmit: ({ target }) => amend({ target: target.trim() }) },
    Input("Your translation", { name: "target", value: route.value.target, lang: to, wide: true }),
    Submit("Check it", { class: "button" }),
  );

export function Issues(issues, { text, target, lang, to }) {
  if (!issues.length)
    return p({ class: "callout passed", role: "status" }, "Nothing is amiss in its terms or word choice.");
  const Issue = ({ kind, message, source_spans, target_spans, suggestions }) =>
    li(
      target_spans.length
        ? Marked({ text: target, spans: target_spans }, to)
        : Marked({ text, spans: source_spans }, lang),
      Note(span({ class: "badge" }, KINDS[kind] ?? kind), " ", plain(message)),
      suggestions.length > 0 && Note("Use ", b({ lang: to }, suggestions.join(", "))),
    );
  return ul({ class: "card examples hints", "aria-label": "Issues" }, issues.map(Issue));
}
