import { tags } from "../core/vue.js";

const OUTLINES = {
  add: "M10 4v12M4 10h12",
  tick: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  previous: "M12.5 4.5L7 10l5.5 5.5",
  next: "M7.5 4.5L13 10l-5.5 5.5",
  up: "M5 12.5l5-5 5 5",
  down: "M5 7.5l5 5 5-5",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  upload: "M10 13V3M6 7l4-4 4 4M4 16.5h12",
  swap: "M4 7h12l-3-3M16 13H4l3 3",
  edit: "M4 16l1-4 8-8 3 3-8 8zM11.5 5.5l3 3",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l1 10.5h7l1-10.5",
};

export const Icon = (name) =>
  tags.svg({ class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, tags.path({ d: OUTLINES[name] }));
