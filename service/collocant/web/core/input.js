// What holds for the mouse and the keyboard in every view. A row is any element with `data-row`.
// After a key has acted on a row that is "advancing", the next row gets the focus.

import { route } from "./route.js";
import { watch } from "./vue.js";

const CONTROLS = "a, button, label, summary, [role=option]";
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };

const rowsIn = (element) => [...element.querySelectorAll("[data-row]")].filter((it) => it.checkVisibility());
const controlOf = (row) => row?.querySelector("a, button");

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** A control acts once on a double click, and so does not pass the second click to whatever takes its place. */
function ignoreSecondClicks() {
  let pressed;
  function onPress(event) {
    const control = event.target.closest(CONTROLS);
    if (event.detail < 2) pressed = control;
    else if (pressed && !(pressed === control && control.matches("[data-repeats]"))) swallow(event);
  }
  addEventListener("mousedown", onPress, true);
  addEventListener("click", (event) => event.detail > 1 && onPress(event), true);
}

/** A key presses the nearest button that names it: one in the focused row, or else the notice's. */
function buttonFor(key, target) {
  const named = `[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`;
  const row = target.closest("[data-row]");
  const places = [row && target.parentElement, row, document.querySelector(".notice")];
  return places.map((it) => it?.querySelector(named)).find(Boolean);
}

function onKey(event) {
  const { key, target } = event;
  if (event.repeat && key === "Enter" && !target.matches("textarea, [data-repeats]")) return swallow(event);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog")) return;
  const row = target.closest("[data-row]");
  const button = buttonFor(key, target);
  if (key === "/") document.querySelector("main :is([type=search], textarea)")?.focus();
  else if (row && ARROWS[key]) moveFrom(row, ARROWS[key]);
  else if (!button) return;
  else if (!event.repeat) press(button);
  event.preventDefault();
}

function press(button) {
  const row = button.closest("[data-row=advancing]");
  button.click();
  if (row) moveFrom(row, 1);
}

function moveFrom(row, direction) {
  const rows = rowsIn(document);
  controlOf(rows[rows.indexOf(row) + direction])?.focus();
}

/** When the focused element goes, the row that takes its place gets the focus, or else what it stood in. */
function keepFocus() {
  let last;
  addEventListener("focusin", (event) => {
    const row = event.target.closest("[data-row]");
    const around = event.composedPath().filter((it) => it.matches?.("main, main :is(section, .loaded, .card)"));
    last = { element: event.target, around: around.map((it) => [it, row ? rowsIn(it).indexOf(row) : -1]) };
  });
  watch(
    route,
    () => {
      last = null;
    },
    { flush: "sync" },
  );
  new MutationObserver(() => {
    if (!last || last.element.isConnected || document.activeElement !== document.body) return;
    const [holder, place] = last.around.find(([it]) => it.isConnected) ?? [];
    if (!holder) return;
    const rows = rowsIn(holder);
    const heir = controlOf(rows[Math.min(place, rows.length - 1)]) ?? Object.assign(holder, { tabIndex: -1 });
    heir.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

export function watchInput() {
  ignoreSecondClicks();
  keepFocus();
  addEventListener("keydown", onKey, true);
}
