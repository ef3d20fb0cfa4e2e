// The texts that users bring, and links that carry one to someone else.

import { change } from "./notices.js";
import { route } from "./route.js";
import { kept } from "./work.js";

const LONGEST_LINK = 64000; // Every browser opens an address of this length.

export const texts = {
  analyse: kept("analysed", ""),
  practise: kept("practised", ""),
};

/** Puts a text in a box, with a way back to what was there. */
export function replaceText(text, value, notice) {
  if (text.value.trim() && text.value !== value) change(text, value, notice);
  else text.value = value;
}

/** The text goes in the fragment, which browsers never send to a server. */
export function linkWithText(address, text) {
  const { href } = new URL(`${address}#${new URLSearchParams({ text })}`, location.href);
  if (href.length > LONGEST_LINK) throw new Error("This text is too long for a link. Try a part of it.");
  return href;
}

export function adoptLinkedText() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("text");
  if (!linked || !Object.hasOwn(texts, route.value.view)) return;
  replaceText(texts[route.value.view], linked, "The link's text has taken the place of yours.");
  history.replaceState(null, "", location.search); // Otherwise Back would bring it back over later edits.
}
