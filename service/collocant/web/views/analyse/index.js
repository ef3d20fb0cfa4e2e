// Analyse: write or drop a text, then see it marked.

import { go, link, route } from "../../core/route.js";
import { tags } from "../../core/vue.js";
import { Button } from "../../parts/buttons.js";
import { Form, LanguageSelect, Submit } from "../../parts/forms.js";
import { Heading } from "../../parts/page.js";
import { Building } from "../../parts/states.js";
import { ClearButton, TextBox } from "../../parts/text-box.js";
import { draft } from "./draft.js";
import { Report } from "./report.js";

const { div } = tags;

// Model-written, with two slips for the checker to find.
const SAMPLE = `The role that local councils play in flood defence is widely underestimated. After strong rain hit the \
valley last spring, the mayor did a decision that drew sharp criticism.

Her opponents put forward several arguments, but the agreement that both sides finally reached has raised public \
awareness. Urgent measures must now be taken to meet the needs of small businesses.`;

const analyse = ({ lang }) => go(link({ view: "analyse", lang, step: "marked" }));

function Editor() {
  function trySample() {
    draft.value = SAMPLE;
    analyse({});
  }
  return div(
    { class: "stack narrow" },
    Heading(
      "Analyse a text",
      "See its collocations, and the word choices that a fluent reader would stumble on. It stays in this tab.",
    ),
    Building(),
    Form(
      { class: "stack", onSubmit: analyse },
      TextBox("Your text", draft),
      div(
        { class: "row bottom" },
        LanguageSelect("Language", { name: "lang", value: route.value.lang }, "Detect"),
        Submit("Analyse"),
        draft.value ? ClearButton(draft) : Button("Try a sample", trySample),
      ),
    ),
  );
}

export const Analyse = () =>
  route.value.step && draft.value.trim() ? div({ class: "stack" }, Building(), Report()) : Editor();
