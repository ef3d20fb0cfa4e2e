// The text being worked on. It stays in memory: it is in no query string and in no browser storage.

import { notify } from "../../core/notices.js";
import { edited } from "../../core/spans.js";
import { ref } from "../../core/vue.js";

export const draft = ref("");

/** A shared link holds its text in the fragment, which browsers never send to a server. */
function adoptSharedText() {
  const text = new URLSearchParams(location.hash.slice(1)).get("text");
  if (!text) return;
  draft.value = text;
  history.replaceState(null, "", location.search); // or Back would bring it back over later edits
}
adoptSharedText();
addEventListener("hashchange", adoptSharedText);

export const sharedLink = () => new URL(`#${new URLSearchParams({ text: draft.value })}`, location.href).href;

export function apply(edits, wording, shift = 0) {
  const before = draft.value;
  const after = edited(before, edits, shift);
  draft.value = after;
  function undo() {
    if (draft.value !== after) throw new Error("The text has changed since, so that cannot be undone.");
    draft.value = before;
  }
  notify(`Changed to “${wording}”.`, { undo });
}
