// What floats above a view: dialogs and the notice.

import { apiKey, closePrompt, forgetKey, giveKey, keyPrompt } from "../core/key.js";
import { dismiss, dismissAll, notice, takeBack } from "../core/notices.js";
import { component, onMounted, onUnmounted, ref, shallowRef, tags } from "../core/vue.js";
import { atRisk } from "../core/work.js";
import { Button, IconButton } from "./buttons.js";
import { Checkbox, Form, Input, Submit } from "./forms.js";
import { Problem } from "./problems.js";

const { dialog, div, h2, p } = tags;

/** A modal form. */
export const Dialog = component(["title", "content", "action", "onSubmit", "onClose"], (props) => {
  const element = ref();
  const error = shallowRef(null);
  onMounted(() => element.value.showModal());
  onUnmounted(() => atRisk.delete(element));

  // Closing the element gives the focus back. Its `close` event comes too late to rely on: a key may reopen it first.
  function close() {
    if (!element.value) return;
    element.value.close();
    props.onClose();
  }

  async function submit(fields) {
    try {
      await props.onSubmit(fields);
      close();
    } catch (fault) {
      error.value = fault;
    }
  }
  return () =>
    dialog(
      { ref: element, "aria-label": props.title, onCancel: close, onClose: close },
      Form(
        { class: "stack", onSubmit: submit, onInput: () => atRisk.add(element) },
        h2(props.title),
        props.content,
        error.value && div({ class: "callout failed", role: "alert" }, Problem(error.value)),
        div({ class: "row end" }, Button("Cancel", close), Submit(props.action)),
      ),
    );
});

const deletion = shallowRef(null);

function dropDeletion() {
  deletion.value = null;
}
addEventListener("popstate", dropDeletion);

/** Asks before something that cannot be undone. */
export function confirmDeletion(name, consequence, onSubmit) {
  deletion.value = { title: `Delete “${name}”?`, content: p(consequence), action: "Delete", onSubmit };
}

function KeyDialog({ refused }) {
  return Dialog({
    title: "API key",
    action: "Use this key",
    content: [
      refused
        ? p({ class: "callout failed", role: "alert" }, "The server does not know that key. Check it and try again.")
        : p("This server asks for a key. Whoever runs it can give you one."),
      Input("Key", { name: "key", type: "password", required: true, pattern: " *[!-~][ -~]*", wide: true }),
      Checkbox("Remember it on this device", { name: "keep" }),
      apiKey.value && !refused && Button("Forget the present key", forgetKey),
    ],
    onSubmit: (fields) => giveKey(fields.key.trim(), fields.keep),
    onClose: () => keyPrompt.value && closePrompt(),
  });
}

/** One that offers an undo or tells of a failure stays until the user moves on. */
function Notice(shown) {
  const { key, text, undo, error } = shown;
  return div(
    { key, class: ["notice", { failed: error, brief: !undo && !error }] },
    error ? Problem(error) : p(text),
    undo && Button("Undo", () => takeBack(shown), { "aria-keyshortcuts": "U" }),
    IconButton("close", "Dismiss", undo ? dismissAll : () => dismiss(shown)),
  );
}

export const Overlays = () => [
  deletion.value && Dialog({ ...deletion.value, onClose: dropDeletion }),
  keyPrompt.value && KeyDialog(keyPrompt.value),
  div({ role: "status" }, notice.value && Notice(notice.value)),
];
