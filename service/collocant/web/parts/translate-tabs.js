import { link, route } from "../core/route.js";
import { Tabs } from "./buttons.js";

const TABS = { translate: "From your corpora", align: "From a text and its translation" };

export const TranslateTabs = () =>
  Tabs(
    "Sources of translations",
    Object.entries(TABS).map(([view, text]) => [text, link({ view }), view === route.value.view]),
  );
