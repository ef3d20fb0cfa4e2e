// The frame around the views, and the choice of one by the URL.

import { underWay } from "./core/api.js";
import { catalogue, mayWrite } from "./core/catalogue.js";
import { watchInput } from "./core/input.js";
import { apiKey, askForKey } from "./core/key.js";
import { dismissAll } from "./core/notices.js";
import { link, route } from "./core/route.js";
import { adoptLinkedText } from "./core/texts.js";
import { component, computed, createApp, ref, tags, watch } from "./core/vue.js";
import { Button, Tabs } from "./parts/buttons.js";
import { Overlays } from "./parts/dialogs.js";
import { Keys } from "./parts/page.js";
import { Empty, Loaded } from "./parts/states.js";
import { Align } from "./views/align/index.js";
import { Analyse } from "./views/analyse/index.js";
import { Corpora } from "./views/corpora/index.js";
import { Reader } from "./views/corpora/reader.js";
import { Glossaries } from "./views/glossary/index.js";
import { LookUp } from "./views/lookup/index.js";
import { Practise } from "./views/practise/index.js";
import { Translate } from "./views/translate/index.js";

const { a, div, footer, header, img, main, span } = tags;

const VIEWS = [
  { name: undefined, title: "Look up", render: LookUp },
  { name: "analyse", title: "Analyse", render: Analyse },
  { name: "translate", title: "Translate", render: Translate },
  { name: "align", title: "Align", render: Align, under: "translate" },
  { name: "corpora", title: "Corpora", render: Corpora },
  { name: "document", title: "Document", render: Reader, under: "corpora" },
  { name: "glossary", title: "Glossary", render: Glossaries },
  { name: "practise", title: "Practise", render: Practise },
];
const NOWHERE = {
  name: "nowhere",
  title: "Not found",
  render: () => Empty("There is no such view", a({ href: link({}) }, "Look up a word instead")),
};

const view = computed(() => VIEWS.find((it) => it.name === route.value.view) ?? NOWHERE);
const subject = computed(() => route.value.q ?? route.value.document ?? route.value.name);
const content = ref();
const refresh = () => Promise.all(catalogue.map((it) => it.reload()));

watch(
  () => [subject.value, view.value.title, "Collocant"].filter(Boolean).join(" · "),
  (title) => {
    document.title = title;
  },
  { immediate: true },
);

// As after a page load: start at the top, and don't leave the focus on something that has gone.
watch(
  [view, subject],
  () => {
    if (view.value.name !== "document") scrollTo(0, 0);
    if (document.activeElement === document.body) content.value.focus({ preventScroll: true });
  },
  { flush: "post" },
);
watch([view, subject], dismissAll, { flush: "sync" });
watch([view, apiKey], refresh);
// Another tab may have changed what is stored.
addEventListener("visibilitychange", () => document.hidden || refresh());

function Masthead() {
  const current = view.value.under ?? view.value.name;
  const items = VIEWS.filter((it) => !it.under).map((it) => [it.title, link({ view: it.name }), it.name === current]);
  return header(
    { class: "masthead" },
    Button("Skip to the content", () => content.value.focus(), { class: "button skip" }),
    a({ class: "brand", href: link({}) }, img({ src: "web/icon.svg", alt: "", width: 26, height: 26 }), "Collocant"),
    Tabs("Views", items, "views"),
    (apiKey.value || mayWrite() === false) && Button("API key", () => askForKey()),
  );
}

const Footer = () =>
  footer(
    span(
      { class: "keys" },
      Keys("search", "/"),
      Keys("move in a list", "↑", "↓"),
      mayWrite() && Keys("approve", "A"),
      Keys("undo", "U"),
      Keys("close", "Esc"),
    ),
    a({ href: "docs/" }, "API"),
  );

// A component of its own, so that the count does not render the whole view again.
const Activity = component([], () => () => underWay.value > 0 && div({ class: "activity" }));

function App() {
  const unready = catalogue.find((it) => !it.data);
  return div(
    { class: "frame" },
    Activity(),
    Masthead(),
    main({ ref: content, tabindex: -1 }, unready ? Loaded({ ...unready, reload: refresh }) : view.value.render()),
    Footer(),
    Overlays(),
  );
}

watchInput();
adoptLinkedText();
addEventListener("hashchange", adoptLinkedText);
createApp({ render: App }).mount("#app");
