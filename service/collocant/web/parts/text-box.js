import { call, formOf } from "../core/api.js";
import { plain } from "../core/messages.js";
import { change } from "../core/notices.js";
import { amended, correct, link, route } from "../core/route.js";
import { replaceText } from "../core/texts.js";
import { shallowRef, tags } from "../core/vue.js";
import { Button } from "./buttons.js";
import { DropZone } from "./drop-zone.js";
import { TextArea } from "./forms.js";

const { p } = tags;

/** The `documents` of some files as one text: the original, or what `side` gives of each. */
export const joined = (documents, side = (it) => it.text) => documents.map(side).join("\n\n");

// What the reader has to say of the last file, such as that some pages have no text, and the box that it went into.
const fileNotes = shallowRef(null);

function forgetOptions() {
  fileNotes.value = null;
  correct(link({ view: route.value.view, tab: route.value.tab }));
}

/**
 * A text area bound to the ref `text`, which a dropped file of any known format fills, unless `onDocuments` does.
 * What the URL says of one text, such as its language, does not pass to the next. Nor does typing start a `step`.
 */
export function TextBox(label, text, onDocuments) {
  const forget = () => text.value.trim() && forgetOptions();

  function put(value) {
    if (!value) forget();
    if (route.value.step) correct(amended({ step: null }));
    text.value = value;
  }

  async function read(files) {
    const { documents, notes } = await call({ path: "extract/text", body: formOf(files) });
    forget();
    correct(amended({ step: null }));
    if (!onDocuments?.(documents)) replaceText(text, joined(documents), "The file has taken the place of your text.");
    fileNotes.value = { label, notes };
  }

  const notes = text.value && fileNotes.value?.label === label ? fileNotes.value.notes : [];
  return DropZone({
    title: "Or drop a file here",
    hint: "Text, Word, OpenDocument, PDF, HTML, EPUB, subtitles and more",
    content: [
      TextArea(label, {
        value: text.value,
        required: true,
        rows: 10,
        onBeforeinput: ({ target }) => target.selectionEnd - target.selectionStart === target.textLength && forget(),
        onInput: ({ target }) => put(target.value),
      }),
      notes.map((it) => p({ class: "callout", role: "status" }, `${it.name}: ${plain(it.note)}`)),
    ],
    onFiles: read,
  });
}

export const ClearButton = (work, empty = "") =>
  Button("Clear", () => {
    forgetOptions();
    change(work, empty, "Cleared.");
  });
