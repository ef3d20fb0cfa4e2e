// How one collocation translates, into a language of the user's choice.

import { corporaIn, otherLanguages, targetFor } from "../core/catalogue.js";
import { plain } from "../core/messages.js";
import { useQuery } from "../core/query.js";
import { amend, link } from "../core/route.js";
import { component, tags } from "../core/vue.js";
import { languageName } from "../core/wording.js";
import { collocationQuery } from "./collocations.js";
import { Select } from "./forms.js";
import { Note } from "./page.js";
import { Renderings } from "./renderings.js";
import { AddLink, Loaded } from "./states.js";

const { div, h3, section } = tags;

export const Translations = component(["found", "lang"], (props) => {
  const to = () => targetFor(props.lang);
  const translation = useQuery(() => ({
    path: "translate",
    query: {
      collocation: props.found.phrase,
      type: collocationQuery(props.found).type,
      lang: props.lang,
      to: to(),
      examples: 1,
    },
  }));

  function Found({ translations, collocation, message, lang, to }) {
    const address = (it) => link({ view: "translate", q: props.found.phrase, lang, to, as: it.phrase });
    if (translations.length)
      return Renderings({ found: { ...collocation, ...props.found }, translations, lang, to, address });
    if (corporaIn(lang, to).length) return Note(plain(message));
    return Note(
      `No corpus pairs ${languageName(lang)} with ${languageName(to)}. `,
      AddLink("Add a translation memory"),
    );
  }

  return () =>
    section(
      div(
        { class: "row spread" },
        h3("Translations"),
        Select("Into", otherLanguages(props.lang), {
          value: to(),
          onChange: (event) => amend({ to: event.target.value }),
        }),
      ),
      Loaded(translation, Found),
    );
});
