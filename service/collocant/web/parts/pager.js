import { amend, routeNumber } from "../core/route.js";
import { tags } from "../core/vue.js";
import { number } from "../core/wording.js";
import { IconButton } from "./buttons.js";

const { div, span } = tags;

/** Steps through `total` items, `size` at a time, each page from its top. The buttons stay focusable at either end. */
export function Pager({ offset, size = 1, total, name = "page", onMove }) {
  if (total <= size && !offset) return null;
  const last = Math.min(offset + size, total);
  const before = Math.max(Math.min(offset - size, Math.floor((total - 1) / size) * size), 0);
  const shown = `${size > 1 ? `${number(offset + 1)}–` : ""}${number(last)} of ${number(total)}`;
  function move(to, { currentTarget }) {
    const list = currentTarget.closest(".pager").parentElement;
    if (size > 1 && list.getBoundingClientRect().top < 0) list.scrollIntoView();
    onMove(to);
  }
  const Step = (icon, text, to, possible) =>
    IconButton(icon, `${text} ${name}`, (event) => possible && move(to, event), {
      "aria-disabled": !possible,
      "data-repeats": "",
    });
  return div(
    { class: "pager" },
    Step("previous", "Previous", before, offset > 0),
    span(offset < total ? shown : "The list ends before this page"),
    Step("next", "Next", offset + size, last < total),
  );
}

/** For a list whose `offset` is in the URL. `changes` go there too. */
export const RoutePager = (size, total, changes) =>
  Pager({ offset: routeNumber("offset"), size, total, onMove: (offset) => amend({ offset, ...changes }) });
