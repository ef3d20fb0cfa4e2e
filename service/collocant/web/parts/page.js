// Titles, notes and rows of links: what any view is laid out with.

import { mayWrite } from "../core/catalogue.js";
import { tags } from "../core/vue.js";

const { a, div, h1, h2, kbd, p, section, span } = tags;

/** Opens a view that has nothing to show yet. */
export const Heading = (title, lead) => div({ class: "heading" }, h1(title), p(lead));

/** Names what a view shows, with the actions on it alongside. */
export const TitleBar = (title, facts, ...actions) =>
  div({ class: "row spread" }, div({ class: "grow" }, h1(title), Note(facts)), ...actions);

/** The tiles of things that are stored, beside the form for a new one. */
export const Overview = (heading, tiles, form) =>
  div(
    { class: "stack" },
    heading,
    mayWrite()
      ? div({ class: "sidebar-last" }, div({ class: "stack" }, tiles), section({ class: "card" }, form))
      : tiles,
  );

export const Tile = (href, title, facts) => a({ class: "card tile", href }, h2(title), Note(facts));

export const Note = (...content) => p({ class: "note" }, ...content);

export const Keys = (effect, ...keys) =>
  span(
    keys.map((it) => kbd(it)),
    effect,
  );

/** `items` are `[label, address]`. */
export const Chips = (items, lang) =>
  span(
    { class: "chips" },
    items.map(([text, href]) => a({ class: "chip", href, lang }, text)),
  );

/** Chips after a word such as "Try", or nothing if there are none. */
export const ChipRow = (lead, items, lang) => items.length > 0 && p({ class: "row note" }, lead, Chips(items, lang));

/** Offers other spellings of a word. `address` gives the link of each. */
export const Guesses = (words, address, lang) =>
  words?.length > 0 &&
  ChipRow(
    "Did you mean",
    words.map((it) => [it, address(it)]),
    lang,
  );
