// The text being analysed.

import { change } from "../../core/notices.js";
import { edited } from "../../core/spans.js";
import { texts } from "../../core/texts.js";

export const draft = texts.analyse;

export const apply = (edits, wording, shift) =>
  change(draft, edited(draft.value, edits, shift), `Changed to “${wording}”.`);
