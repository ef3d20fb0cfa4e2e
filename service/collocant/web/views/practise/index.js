// Practise: exercises on a word, a glossary or a text. A link gives a class the same set.

import { inFormat } from "../../core/api.js";
import { allGlossaries, lang } from "../../core/catalogue.js";
import { plain } from "../../core/messages.js";
import { useQuery } from "../../core/query.js";
import { amend, amended, go, link, route, routeNumber } from "../../core/route.js";
import { samplesIn } from "../../core/samples.js";
import { linkWithText, texts } from "../../core/texts.js";
import { component, tags } from "../../core/vue.js";
import { fingerprint } from "../../core/work.js";
import { Button, Copy, Download, Tabs } from "../../parts/buttons.js";
import { Form, LanguageSelect, Select, Submit } from "../../parts/forms.js";
import { ChipRow, Guesses, Heading, Note } from "../../parts/page.js";
import { Building, Empty, Loaded } from "../../parts/states.js";
import { ClearButton, TextBox } from "../../parts/text-box.js";
import { WordInput } from "../../parts/word-input.js";
import { Quiz } from "./quiz.js";

const { a, div } = tags;

const KINDS = [
  ["gap", "Fill the gap"],
  ["choice", "Multiple choice"],
];
const LEVELS = [
  ["", "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

const passage = texts.practise;
const isOnText = () => route.value.tab === "text";

function subject() {
  const { q, glossary, step } = route.value;
  if (isOnText()) return step && passage.value.trim() && { text: passage.value, lang: route.value.lang };
  if (q) return { word: q, lang: lang.value };
  return glossary && { glossary };
}

function start({ q, ...options }) {
  const { glossary, tab } = route.value;
  const about = isOnText() ? { tab, step: "quiz" } : { q: q.trim(), glossary: q.trim() ? null : glossary };
  go(link({ view: "practise", ...about, ...options }));
}

function Subjects() {
  const { kind, level } = route.value;
  const to = (params) => link({ view: "practise", ...params, kind, level });
  const items = allGlossaries()
    .filter((it) => it.entries)
    .map(({ name }) => [name, to({ glossary: name })]);
  const samples = subject() ? [] : samplesIn(lang.value).nouns.map((q) => [q, to({ q, lang: lang.value })]);
  return [ChipRow("Try", samples, lang.value), ChipRow("Or a glossary", items)];
}

function classLink(lang) {
  const address = amended({ lang });
  return isOnText() ? linkWithText(address, passage.value) : new URL(address, location.href).href;
}

const Exercises = component([], () => {
  function request() {
    const { kind, level } = route.value;
    return subject() && { path: "exercises", body: { ...subject(), kind, level, seed: routeNumber("seed") } };
  }
  // A set that has begun is never swapped under the learner's hands.
  const made = useQuery(request, ({ exercises, building }) => !exercises.length && building.length > 0);

  function Round({ exercises, shortfall = "", did_you_mean, lang }) {
    const guesses = Guesses(did_you_mean, (q) => amended({ q }), lang);
    if (!exercises.length) return Empty("No exercises could be made", guesses || plain(shortfall));
    const { body } = made.asked;
    return [
      Quiz({ key: fingerprint(body), subject: body, exercises, lang }),
      shortfall && Note(plain(shortfall)),
      div(
        { class: "row" },
        Button("Another set", () => amend({ seed: routeNumber("seed") + 1 })),
        Copy("Copy a link", () => classLink(lang), "a link that gives everyone this set"),
        Download("Export for Anki", inFormat(made.asked, "apkg"), "collocations.apkg"),
      ),
    ];
  }
  return () => Loaded(made, Round, "Choosing sentences…");
});

function Options() {
  const { q, kind, level } = route.value;
  const isWriting = isOnText() && !subject();
  return Form(
    { class: "stack", live: !isWriting, onSubmit: start },
    isWriting && TextBox("Text to practise", passage),
    div(
      { class: "search" },
      !isOnText() && WordInput({ label: "Word to practise", name: "q", value: q, lang: lang.value }),
      LanguageSelect(
        "Language",
        { name: "lang", value: isOnText() ? route.value.lang : lang.value },
        isOnText() && "Detect",
      ),
      Select("Kind", KINDS, { name: "kind", value: kind }),
      Select("Level", LEVELS, { name: "level", value: level }),
      isOnText() && subject()
        ? a({ class: "button", href: amended({ step: null }) }, "Edit the text")
        : Submit("Start"),
      isWriting && passage.value && ClearButton(passage),
    ),
  );
}

export function Practise() {
  const { glossary } = route.value;
  return div(
    { class: "stack narrow" },
    Heading(
      "Practise",
      glossary ? `The collocations of ${glossary}, in real sentences.` : "Find the missing word in real sentences.",
    ),
    Tabs("What to practise", [
      ["A word or a glossary", link({ view: "practise" }), !isOnText()],
      ["Your own text", link({ view: "practise", tab: "text" }), isOnText()],
    ]),
    Options(),
    !isOnText() && Subjects(),
    Building(),
    subject() && Exercises(),
  );
}
