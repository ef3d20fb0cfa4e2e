// One corpus: its lists and its documents.

import { call, path } from "../../core/api.js";
import { corpora, corporaIn, mayWrite } from "../../core/catalogue.js";
import { attempt } from "../../core/notices.js";
import { go, link, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { IconButton, Tabs } from "../../parts/buttons.js";
import { confirmDeletion } from "../../parts/dialogs.js";
import { Checkbox } from "../../parts/forms.js";
import { TitleBar } from "../../parts/page.js";
import { Documents } from "./documents.js";
import { RankedList } from "./ranked-list.js";
import { Terms } from "./terms.js";

const { div } = tags;

const PARTS = { documents: Documents, terms: Terms };

function remove(name) {
  confirmDeletion(name, "Its documents and counts go for good. Glossaries stay as they are.", async () => {
    await call({ path: path`corpora/${name}`, method: "DELETE" });
    go(link({ view: "corpora" }));
    await corpora.reload();
  });
}

const Sharing = ({ name, shared }) =>
  Checkbox("Shared with readers", {
    checked: shared,
    title: "Read keys and anonymous callers see a shared corpus, and get examples from it.",
    onChange: attempt(async ({ target }) => {
      try {
        await call({ path: path`corpora/${name}`, method: "PATCH", body: { shared: target.checked } });
      } catch (error) {
        target.checked = shared;
        throw error;
      }
      await corpora.reload();
    }),
  });

export function Corpus(corpus, summary) {
  const { name } = corpus;
  const { lang, to } = route.value;
  const tabs = [
    corpus.words && ["collocations", "Collocations"],
    corpus.words && ["terms", "Terms"],
    corpus.words && corporaIn(corpus.lang).length > 1 && ["key-collocations", "Distinctive"],
    Object.keys(corpus.languages).length > 1 && ["translations", "Translations"],
    ["documents", "Documents"],
  ].filter(Boolean);
  const [current] = tabs.find(([it]) => it === route.value.tab) ?? tabs[0];
  return div(
    { class: "stack" },
    TitleBar(
      name,
      summary,
      mayWrite() &&
        div(
          { class: "row actions" },
          Sharing(corpus),
          IconButton("remove", "Delete the corpus", () => remove(name)),
        ),
    ),
    Tabs(
      "Parts of the corpus",
      tabs.map(([tab, text]) => [text, link({ view: "corpora", name, tab, lang, to }), tab === current]),
    ),
    PARTS[current]?.({ key: name, corpus }) ?? RankedList({ key: `${name}/${current}`, corpus, list: current }),
  );
}
