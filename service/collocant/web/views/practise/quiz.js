// One exercise at a time, with feedback on each and a summary at the end.

import { call } from "../../core/api.js";
import { component, computed, ref, tags, watch } from "../../core/vue.js";
import { counted } from "../../core/wording.js";
import { keptBySubject } from "../../core/work.js";
import { Button } from "../../parts/buttons.js";
import { Approve, LookUpLink } from "../../parts/collocations.js";
import { Form, Input, Submit } from "../../parts/forms.js";
import { Note } from "../../parts/page.js";

const { div, h2, li, mark, p, progress, section, span, strong, ul } = tags;

const folded = (word) => word.trim().normalize().toLowerCase().replaceAll("’", "'");

/** The service judges a typed word that the exercise does not list. If it cannot be asked, the question stays open. */
async function verdictOn({ before, answer, after, accepted, choices }, given, lang) {
  if (accepted.map(folded).includes(folded(given))) return "right";
  if (choices || !given.trim()) return "wrong";
  return (await call({ path: "exercises/mark", body: { before, answer, after, given, lang } })).verdict;
}

const REMARKS = {
  right: () => "Right. ",
  unsure: (given) => `“${given}” may not be right here. `,
  wrong: (given) => `Not “${given}”. `,
};

function Question(exercise, lang, onAnswer) {
  if (exercise.choices) {
    return div(
      { class: "choices" },
      exercise.choices.map((it) => Button(it, () => onAnswer(it), { lang })),
    );
  }
  return Form(
    { class: "search", onSubmit: ({ given }) => onAnswer(given) },
    Input("The missing word", {
      name: "given",
      lang,
      required: true,
      wide: true,
      placeholder: exercise.hint,
      autocapitalize: "none",
      spellcheck: false,
    }),
    Submit("Check"),
    Button("Show me", () => onAnswer("")),
  );
}

function Feedback(exercise, { given, verdict }, lang) {
  const others = exercise.accepted.filter((it) => it !== exercise.answer);
  return div(
    { class: ["callout", { passed: verdict === "right", failed: given && verdict === "wrong" }] },
    p(
      given && strong(REMARKS[verdict](given)),
      `The sentence has “${exercise.answer}”. `,
      others.length > 0 && `Also right: ${others.join(", ")}. `,
      exercise.frequency ? "The corpus has " : "The collocation is ",
      LookUpLink(exercise, lang),
      exercise.frequency ? ` ${counted(exercise.frequency, "time")}.` : ".",
    ),
  );
}

// For each set: the exercises of the present `round`, the `answers` so far, and the `place` of the one that is shown.
const progressOn = keptBySubject("quizzes");

export const Quiz = component(["subject", "exercises", "lang"], (props) => {
  const element = ref();
  const saved = progressOn(props.subject);
  const round = computed(() => saved.value?.round ?? props.exercises);
  const answers = computed(() => saved.value?.answers ?? []);
  const place = computed(() => saved.value?.place ?? 0);
  const missed = computed(() => round.value.filter((_, n) => answers.value[n]?.verdict !== "right"));

  function save(changes) {
    saved.value = { round: round.value, answers: answers.value, place: place.value, ...changes };
  }
  const begin = (round) => save({ round, answers: [], place: 0 });

  const focus = () => element.value.querySelector("input, .choices button, .primary, h2").focus();
  watch([place, () => answers.value.length], focus, { flush: "post" });

  async function answer(exercise, given) {
    const asked = place.value;
    const verdict = await verdictOn(exercise, given, props.lang);
    if (answers.value.length === asked) save({ answers: [...answers.value, { given, verdict }] });
  }

  function Summary() {
    const examplesOf = (it) => (it.attested ? [{ text: it.before + it.answer + it.after, source: it.source }] : []);
    const Row = (it) =>
      li(
        { "data-row": "" },
        LookUpLink(it, props.lang),
        Approve({ ...it, examples: examplesOf(it) }, { lang: props.lang }),
      );
    return [
      h2(
        { class: "headword", tabindex: -1 },
        `${round.value.length - missed.value.length} of ${round.value.length} right`,
      ),
      missed.value.length
        ? [
            Note("Worth another look:"),
            ul({ class: "rows missed" }, missed.value.map(Row)),
            Button("Try these again", () => begin(missed.value), { class: "button primary" }),
          ]
        : Note("Not one slip. Try another set, or a harder level."),
      Button("Start this set again", () => begin(props.exercises)),
    ];
  }

  function Exercise(exercise) {
    const { lang } = props;
    const marked = answers.value[place.value];
    const isAnswered = marked !== undefined;
    const gap = isAnswered
      ? mark(exercise.answer)
      : span({ class: "gap" }, span({ class: "unseen", lang: "en" }, "gap"));
    return [
      div(
        { class: "row spread" },
        Note(`${place.value + 1} of ${round.value.length}`),
        span(
          { class: "badge" },
          exercise.level,
          exercise.attested === false && " · a pattern sentence, not from a corpus",
        ),
      ),
      progress({ value: answers.value.length, max: round.value.length, "aria-label": "Answered" }),
      div(
        { class: "stack", "aria-live": "polite" },
        p({ class: "quoted", lang }, exercise.before, gap, exercise.after),
        isAnswered && Feedback(exercise, marked, lang),
      ),
      isAnswered
        ? div(
            { class: "row end" },
            Button("Next", () => save({ place: place.value + 1 }), { class: "button primary" }),
          )
        : Question(exercise, lang, (given) => answer(exercise, given)),
    ];
  }

  return () => {
    const exercise = round.value[place.value];
    return section(
      { class: "card stack quiz", ref: element, "aria-label": "Exercises" },
      exercise ? Exercise(exercise) : Summary(),
    );
  };
});
