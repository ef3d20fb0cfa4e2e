// The sentences that have one collocation.

import { useQuery } from "../core/query.js";
import { component, ref, tags } from "../core/vue.js";
import { collocationQuery, pickOf } from "./collocations.js";
import { Note } from "./page.js";
import { Pager } from "./pager.js";
import { Marked, Source } from "./sentences.js";
import { isUnfinished, Sources } from "./sources.js";
import { AddLink, Loaded } from "./states.js";

const { h3, li, section, ul } = tags;

const PAGE = 8;

export const concordanceOf = (found, query) => ({
  path: "concordance",
  query: { ...collocationQuery(found), order: "best", context: 0, ...query },
});

/** The stored sentences of a collocation, a page at a time. */
export function useExamples(props) {
  const offset = ref(0);
  const query = useQuery(() =>
    concordanceOf(props.found, { lang: props.lang, corpus: props.corpus, limit: PAGE, offset: offset.value }),
  );
  return { offset, query };
}

/** Examples that the collocation brought from the web follow the stored ones. */
export function Examples({ found, lang, corpus }, { offset, query }) {
  const Line = (line, params) => li(Marked(line, lang), Source(line, params));
  const fromWeb = found.examples?.filter((it) => it.source.url) ?? [];
  const List = ({ lines, total }) => [
    ul(
      { class: "examples" },
      lines.map((it, n) => Line(it, { lang, corpus, ...pickOf(found), hit: query.asked.query.offset + n })),
      offset.value + PAGE >= total && fromWeb.map((it) => Line(it)),
    ),
    !total && !fromWeb.length && Note("No stored sentence has it. ", AddLink("Add more text")),
    Pager({
      offset: offset.value,
      size: PAGE,
      total,
      name: "examples",
      onMove: (to) => {
        offset.value = to;
      },
    }),
  ];
  return section(h3("Examples"), Loaded(query, List));
}

/** No stored text has a predicted pair, so the web is searched for it. */
export const WebExamples = component(["found", "lang"], ({ found, lang }) => {
  const query = useQuery(
    () => ({ path: "web-examples", query: { ...collocationQuery(found), lang, limit: PAGE } }),
    isUnfinished,
  );
  const List = ({ examples, sources }) => [
    ul(
      { class: "examples" },
      examples.map((it) => li(Marked(it, lang), Source(it))),
    ),
    !examples.length &&
      Note(
        sources.length ? "The web has given no sentence with it." : "No stored sentence has it, and web search is off.",
      ),
    Sources(sources),
  ];
  return () => section(h3("Examples"), Loaded(query, List, "Searching the web…"));
});
