// The panel that opens beside a list for the collocation that the URL picks.

import { amend } from "../core/route.js";
import { component, nextTick, onMounted, ref, tags } from "../core/vue.js";
import { counted, isPair, typeName } from "../core/wording.js";
import { IconButton } from "./buttons.js";
import { Approve, identity, isPicked, isPredicted, NO_PICK, picked } from "./collocations.js";
import { Examples, useExamples, WebExamples } from "./examples.js";
import { Note } from "./page.js";
import { Translations } from "./translations.js";
import { Usage } from "./usage.js";

const { aside, div, h2 } = tags;

const Details = component(["found", "lang", "to", "corpus"], (props) => {
  const examples = useExamples(props);
  const title = ref();
  onMounted(() => title.value.focus());

  async function close() {
    const opener = document.querySelector("a.phrase[aria-current]");
    amend(NO_PICK);
    await nextTick();
    opener?.focus();
  }

  return () => {
    const { found, lang, to, corpus } = props;
    const { total, lines } = examples.query.data ?? {};
    const evidence = total > 0 ? counted(total, "stored example") : isPredicted(found) && "predicted by the model";
    const facts = [found.type && typeName(found.type), evidence];
    return aside(
      { class: "details card", "aria-label": "Details", onKeydown: (event) => event.key === "Escape" && close() },
      div(
        { class: "details-head", "data-row": "" },
        h2({ ref: title, tabindex: -1, lang }, found.phrase),
        Approve({ examples: lines, ...found }, { lang, to, rendering: found.translations?.[0], worded: true }),
        IconButton("close", "Close the details", close),
        Note(facts.filter(Boolean).join(" · ")),
      ),
      Translations({ found, lang }),
      total > 0 && isPair(found.type) && Usage({ found, lang, corpus }),
      isPredicted(found) && !total ? WebExamples({ found, lang }) : Examples(props, examples),
    );
  };
});

/** `listed` are the collocations in `content`. With `to`, they have translations, and one is approved with its best. */
export function WithDetails({ lang, to, corpus, listed = [] }, ...content) {
  const found = listed.find(isPicked) ?? picked();
  return div(
    { class: { split: found } },
    div({ class: "stack" }, ...content),
    found && Details({ key: identity(found), found, lang, to, corpus }),
  );
}
