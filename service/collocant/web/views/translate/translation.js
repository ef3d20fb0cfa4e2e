// One collocation's renderings, and its sentences beside their translations.

import { corporaIn, revision } from "../../core/catalogue.js";
import { plain } from "../../core/messages.js";
import { useQuery } from "../../core/query.js";
import { amended, link, route, routeNumber } from "../../core/route.js";
import { component, tags } from "../../core/vue.js";
import { counted, languageName, wordsOf } from "../../core/wording.js";
import { concordanceOf } from "../../parts/examples.js";
import { Guesses, Note } from "../../parts/page.js";
import { RoutePager } from "../../parts/pager.js";
import { Renderings } from "../../parts/renderings.js";
import { Parallel } from "../../parts/sentences.js";
import { Empty, Loaded, Unpaired } from "../../parts/states.js";
import { Segment } from "./segment.js";

const { a, div, h1, h2, section } = tags;

const PAGE = 15;

const originName = ({ name, error }) => (error ? `${name} (no answer)` : name);

const Sentences = component(["asked"], (props) => {
  const lines = useQuery(() => ({
    path: "translate/concordance",
    query: { ...props.asked, limit: PAGE, offset: routeNumber("offset") },
  }));
  const Page = ({ lines, total, lang, to }) => [Parallel(lines, lang, to), RoutePager(PAGE, total)];
  return () => Loaded(lines, Page);
});

const Respellings = component(["q", "lang", "corpus"], ({ q, lang, corpus }) => {
  const found = useQuery(() => concordanceOf({ phrase: q }, { lang, corpus, limit: 1 }));
  return () => Guesses(found.data?.did_you_mean, (guess) => amended({ q: guess }), lang);
});

export const Translation = component(["q", "lang", "to", "corpus"], (props) => {
  const { q, lang, to, corpus } = props;
  const asked = { collocation: q, lang, to, corpus };
  const translation = useQuery(() => ({
    path: "translate",
    query: { ...asked, examples: PAGE, renderings: 8 },
    revision: revision(),
  }));

  function Nothing() {
    if (!corporaIn(lang, to).length) return Unpaired(lang, to);
    const otherWay = link({ view: "translate", q, lang: to, to: lang, corpus });
    return Empty(
      `No translation of “${q}”`,
      Respellings({ q, lang, corpus }),
      "No translated sentence has it. Check the spelling, or try fewer words.",
      a({ href: otherWay }, `Is it ${languageName(to)}? Translate it the other way`),
    );
  }

  function Found({ collocation, translations, examples, contexts, sources, message }) {
    // A few words may be a short sentence, whose parts have translations.
    if (!translations.length && !examples.length)
      return wordsOf(q).length > 1 ? Segment({ ...props, otherwise: Nothing }) : Nothing();
    const found = { phrase: q, ...collocation };
    const chosen = translations.find((it) => it.phrase === route.value.as);
    const address = (it) => amended({ as: it === chosen ? null : it.phrase, offset: null });
    const origins = sources.filter((it) => it.contexts || it.error);
    const isStored = origins.some((it) => it.kind === "corpus");
    const given = chosen?.examples ?? [...examples, ...translations.flatMap((it) => it.examples)];
    return [
      h1({ class: "headword", lang }, found.phrase),
      div(
        { class: "sidebar-first" },
        section(
          { class: "card stack" },
          h2("Translations"),
          translations.length
            ? Renderings({ found, translations, lang, to, address, current: chosen?.phrase })
            : Note(plain(message)),
          contexts > 0 &&
            Note(`Shares of ${counted(contexts, "sentence")} from ${origins.map(originName).join(", ")}.`),
        ),
        div(
          { class: "stack" },
          chosen && Note(`Only sentences with “${chosen.phrase}”. `, a({ href: amended({ as: null }) }, "Show all")),
          isStored && !chosen ? Sentences({ asked }) : given.length > 0 && Parallel(given, lang, to),
        ),
      ),
    ];
  }

  return () => Loaded(translation, Found, "Reading the translations…");
});
