// Practise: exercises on a word, a glossary or the text being analysed. The URL gives a class the same set.

import { inFormat } from "../../core/api.js";
import { allGlossaries, lang } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { amend, amended, go, link, route, routeNumber } from "../../core/route.js";
import { samplesIn } from "../../core/samples.js";
import { component, tags } from "../../core/vue.js";
import { Button, Copy, Download } from "../../parts/buttons.js";
import { Form, LanguageSelect, Select, Submit } from "../../parts/forms.js";
import { ChipRow, Heading, Message } from "../../parts/page.js";
import { Building, Empty, Loaded } from "../../parts/states.js";
import { WordInput } from "../../parts/word-input.js";
import { draft } from "../analyse/draft.js";
import { Quiz } from "./quiz.js";

const { div } = tags;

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

function subject() {
  const { q, glossary, text } = route.value;
  if (q) return { word: q, lang: lang.value };
  if (glossary) return { glossary };
  return text && draft.value.trim() && { text: draft.value };
}

function start({ q, lang, kind, level }) {
  const { glossary, text } = route.value;
  go(link({ view: "practise", ...(q.trim() ? { q: q.trim() } : { glossary, text }), lang, kind, level }));
}

function Subjects() {
  const { kind, level } = route.value;
  const to = (params) => link({ view: "practise", ...params, kind, level });
  const items = allGlossaries()
    .filter((it) => it.entries)
    .map(({ name }) => [name, to({ glossary: name })]);
  if (draft.value.trim()) items.push(["the text you analysed", to({ text: "own" })]);
  const samples = subject() ? [] : samplesIn(lang.value).nouns.map((q) => [q, to({ q, lang: lang.value })]);
  return [ChipRow("Try", samples, lang.value), ChipRow("Or practise", items)];
}

const Exercises = component([], () => {
  function request() {
    const { kind, level } = route.value;
    return subject() && { path: "exercises", body: { ...subject(), kind, level, seed: routeNumber("seed") } };
  }
  // A set that has begun is never swapped under the learner's hands.
  const made = useQuery(request, ({ exercises, building }) => !exercises.length && building.length > 0);

  function Round({ exercises, shortfall, lang }) {
    if (!exercises.length) return Empty("No exercises could be made", Message(shortfall));
    const { body } = made.asked;
    return [
      Quiz({ key: JSON.stringify(body), exercises, lang }),
      shortfall && div({ class: "note" }, Message(shortfall)),
      div(
        { class: "row" },
        Button("Another set", () => amend({ seed: routeNumber("seed") + 1 })),
        !body.text &&
          Copy(
            "Copy a link",
            () => new URL(amended({ lang }), location.href).href,
            "a link that gives everyone this set",
          ),
        Download("Export for Anki", inFormat(made.asked, "apkg"), "collocations.apkg"),
      ),
    ];
  }
  return () => Loaded(made, Round, "Choosing sentences…");
});

export function Practise() {
  const { q, kind, level, glossary } = route.value;
  return div(
    { class: "stack narrow" },
    Heading(
      "Practise",
      glossary ? `The collocations of ${glossary}, in real sentences.` : "Find the missing word in real sentences.",
    ),
    Form(
      { class: "search", live: true, onSubmit: start },
      WordInput({ label: "Word to practise", name: "q", value: q, lang: lang.value }),
      LanguageSelect("Language", { name: "lang", value: lang.value }),
      Select("Kind", KINDS, { name: "kind", value: kind }),
      Select("Level", LEVELS, { name: "level", value: level }),
      Submit("Start"),
    ),
    Subjects(),
    Building(),
    subject() && Exercises(),
  );
}
