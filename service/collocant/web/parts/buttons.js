// Buttons, and links that act as tabs.

import { download } from "../core/api.js";
import { attempt, notify } from "../core/notices.js";
import { tags } from "../core/vue.js";
import { Icon } from "./icons.js";

const { a, button, nav } = tags;

export const Button = (content, action, attributes) =>
  button({ type: "button", class: "button", onClick: attempt(action), ...attributes }, content);

export const IconButton = (icon, name, action, attributes) =>
  Button(Icon(icon), action, { class: "icon-button", "aria-label": name, title: name, ...attributes });

export const Download = (text, ...file) => Button([Icon("download"), text], () => download(...file));

/** Browsers offer their clipboard only over HTTPS, which a school's or an office's server may lack. */
function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  function onCopy(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  }
  addEventListener("copy", onCopy);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", onCopy);
  if (!isDone) throw new Error("This browser allows copying only over HTTPS.");
}

/** `text` gives what to copy, and `what` names it in the notice. */
export const Copy = (label, text, what) =>
  Button(label, async () => {
    await copy(text());
    notify(`Copied ${what}.`);
  });

/** `items` are `[label, address, is current]`. */
export const Tabs = (name, items, kind = "tabs") =>
  nav(
    { class: kind, "aria-label": name },
    items.map(([text, href, current]) => a({ href, "aria-current": current ? "page" : null }, text)),
  );
