// Work that the server does not store: texts, answers and mended links. It lasts as long as the tab, through reloads
// and Back. It never goes into the query string, which holds only what to show and how.

import { computed, shallowRef, watch } from "./vue.js";

const MOST_VERSIONS = 10;

/** While this holds anything, leaving the page would lose something, so the browser asks first. */
export const atRisk = new Set();
addEventListener("beforeunload", (event) => atRisk.size && event.preventDefault());

/** A ref whose value outlasts a reload. */
export function kept(name, initial) {
  const item = `collocant.${name}`;
  const work = shallowRef(JSON.parse(sessionStorage.getItem(item)) ?? initial);
  watch(work, (value) => {
    try {
      sessionStorage.setItem(item, JSON.stringify(value));
      atRisk.delete(item);
    } catch {
      sessionStorage.removeItem(item); // It is too large, and an older version must not come back in its place.
      atRisk.add(item);
    }
  });
  return work;
}

/** A short name for a text or any other data, by FNV-1a. */
export function fingerprint(data) {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(data)) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Keeps work on the last few subjects apart. It gives a function from a subject to the ref of the work on it. */
export function keptBySubject(name) {
  const versions = kept(name, []);
  return (subject) => {
    const key = fingerprint(subject);
    return computed({
      get: () => new Map(versions.value).get(key),
      set(work) {
        versions.value = [[key, work], ...versions.value.filter(([it]) => it !== key)].slice(0, MOST_VERSIONS);
      },
    });
  };
}
