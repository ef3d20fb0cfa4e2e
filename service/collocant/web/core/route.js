// The query string is the state of every view, so each one has a URL and Back works. A control changes only its own
// parameters, and keeps the rest of the question.

import { shallowRef } from "./vue.js";

export const route = shallowRef(read());

function read() {
  const given = Object.fromEntries([...new URLSearchParams(location.search)].filter(([, value]) => value.trim()));
  for (const name of ["lang", "to"].filter((it) => given[it])) {
    given[name] = given[name].split(/[-_]/)[0].toLowerCase(); // CAT tools send tags like EN-us
  }
  return given;
}

export const withoutBlanks = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => (value ?? "") !== ""));

export const link = (params) => `./?${new URLSearchParams(withoutBlanks(params))}`.replace(/\?$/, "");

/** A link to the present view with some of its parameters changed, or dropped if null. */
export const amended = (changes) => link({ ...route.value, ...changes });

export function go(address) {
  if (new URL(address, location.href).href !== location.href) history.pushState(null, "", address);
  route.value = read();
}

/** Goes to an address that corrects the present one, which Back should not return to. */
export function correct(address) {
  history.replaceState(null, "", address);
  route.value = read();
}

export const amend = (changes) => go(amended(changes));

/** A whole number from the URL, where anything may have been typed. */
export const routeNumber = (name) => Math.max(Number.parseInt(route.value[name], 10) || 0, 0);

addEventListener("popstate", () => {
  route.value = read();
});

addEventListener("click", (event) => {
  const address = event.target.closest("a")?.getAttribute("href");
  if (address?.startsWith("./") && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    go(address);
  }
});
