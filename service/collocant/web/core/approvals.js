// Approving from any list: which glossary takes the entry, and what it has already.

import { call, path } from "./api.js";
import { allGlossaries, glossaries } from "./catalogue.js";
import { notify } from "./notices.js";
import { reactive, ref, watch } from "./vue.js";

const ITEM = "collocant.glossary";
const MOST_ENTRIES = 10000;

export const preferred = ref(localStorage.getItem(ITEM));
watch(preferred, (name) => localStorage.setItem(ITEM, name));
addEventListener("storage", () => {
  preferred.value = localStorage.getItem(ITEM) ?? preferred.value; // Another tab may have chosen.
});

const contents = reactive(new Map());
const entryKey = (entry) => `${entry.phrase}\n${entry.translation ?? ""}`;

/** Without `to`, a glossary in one language is preferred to one in two. */
function glossaryFor({ lang, to }) {
  const fitting = allGlossaries().filter((it) => it.lang === lang && (!to || it.to === to));
  return fitting.find((it) => it.name === preferred.value) ?? fitting.find((it) => !it.to) ?? fitting[0];
}

let previous = Promise.resolve();

/** Reads and writes take turns. Otherwise an old list could replace a new one, or two approvals each create a glossary. */
export function inTurn(action) {
  previous = previous.catch(() => {}).then(action);
  return previous;
}

async function readContents(name) {
  if (!allGlossaries().some((it) => it.name === name)) return contents.delete(name);
  const { entries } = await call({ path: path`glossaries/${name}/entries`, query: { limit: MOST_ENTRIES } });
  contents.set(name, new Set(entries.filter((it) => it.status !== "forbidden").map(entryKey)));
}

async function refresh(name) {
  await glossaries.reload();
  await readContents(name);
}

/** Call this after any change to a glossary. */
export const glossaryChanged = (name) => inTurn(() => refresh(name));

export function isApproved(candidate) {
  const glossary = glossaryFor(candidate);
  if (glossary?.entries && !contents.has(glossary.name)) {
    contents.set(glossary.name, new Set());
    // A failure here costs only the ticks, since the service refuses a duplicate anyway.
    inTurn(() => readContents(glossary.name)).catch(() => {});
  }
  return contents.get(glossary?.name)?.has(entryKey(candidate)) ?? false;
}

async function add(candidate) {
  const { lang, to, ...entry } = candidate;
  await glossaries.reload(); // Another tab may have deleted the glossary, or the entry that has a tick here.
  const created = { name: `Approved ${to ? `${lang}-${to}` : lang}`, lang, to };
  const { name } = glossaryFor(candidate) ?? (await call({ path: "glossaries", body: created }));
  if (isApproved(candidate)) await readContents(name);
  if (isApproved(candidate)) return notify(`“${entry.phrase}” is already in ${name}.`);
  const entries = path`glossaries/${name}/entries`;
  const { id, ...added } = await call({ path: entries, body: entry }).finally(() => refresh(name));
  async function undo() {
    // The service keeps the entry if someone has worked on it since.
    await call({ path: `${entries}/${id}`, method: "DELETE", body: { expected: added } });
    await glossaryChanged(name);
  }
  notify(`Added “${entry.phrase}”${entry.translation ? ` with “${entry.translation}”` : ""} to ${name}.`, undo);
}

/** The `candidate` has `lang`, `to` and an entry's fields. */
export const approve = (candidate) => inTurn(() => add(candidate));
