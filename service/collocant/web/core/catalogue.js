// What the server holds, and the languages that the user is working in.

import { useQuery } from "./query.js";
import { route } from "./route.js";
import { computed, watch } from "./vue.js";

const EVERYTHING = { limit: 1000 };

const access = useQuery(() => ({ path: "access" }));
export const languages = useQuery(() => ({ path: "languages" }));
export const glossaries = useQuery(() => ({ path: "glossaries", query: EVERYTHING }));
export const corpora = useQuery(
  () => ({ path: "corpora", query: EVERYTHING }),
  (data) => data.corpora.some((it) => it.building),
);

export const catalogue = [access, languages, corpora, glossaries];

/** False for a read key and an anonymous visitor, who are shown no control that would change anything. */
export const mayWrite = () => access.data?.may_write;
export const allCorpora = () => corpora.data?.corpora ?? [];
export const allGlossaries = () => glossaries.data?.glossaries ?? [];
export const languageChoices = () => (languages.data?.languages ?? []).map((it) => [it.code, it.name]);
export const otherLanguages = (lang) => languageChoices().filter(([code]) => code !== lang);

/** Changes whenever a build ends. */
export const revision = () =>
  allCorpora()
    .map((it) => `${it.name}@${it.revision}`)
    .join();

/** The corpora that have text in all these languages. */
export const corporaIn = (...codes) => allCorpora().filter((it) => codes.every((code) => it.languages[code]));

const remembered = (name) => localStorage.getItem(`collocant.${name}`);

watch(route, (params) => {
  for (const name of ["lang", "to"].filter((it) => new Map(languageChoices()).has(params[it]))) {
    localStorage.setItem(`collocant.${name}`, params[name]);
  }
});

export const lang = computed(() => {
  const named = allCorpora().find((it) => it.name === route.value.corpus);
  return route.value.lang ?? named?.lang ?? remembered("lang") ?? allCorpora()[0]?.lang ?? "en";
});

/** The language to translate into: the one asked for, or else one that some corpus pairs with `from`. */
export function targetFor(from) {
  const others = otherLanguages(from).map(([code]) => code);
  const wanted = [route.value.to, remembered("to")].find((code) => others.includes(code));
  return wanted ?? others.find((code) => corporaIn(from, code).length) ?? others[0];
}
