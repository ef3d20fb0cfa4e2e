import { reporting } from "../core/notices.js";
import { component, ref, tags } from "../core/vue.js";
import { Icon } from "./icons.js";
import { Waiting } from "./states.js";

const { div, input, label, small, strong } = tags;

// A file that misses its zone would otherwise open in the page's place, and any text typed would be lost.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

/** Takes files that are chosen, or dropped on it or on its `content`. */
export const DropZone = component(["title", "hint", "multiple", "content", "onFiles"], (props) => {
  const isOver = ref(false);
  const sending = ref(0);

  const take = reporting(async ({ dataTransfer, target }) => {
    const files = [...(dataTransfer ?? target).files];
    if (!dataTransfer) target.value = ""; // The same file can then be chosen again.
    if (!files.length) return;
    sending.value++;
    try {
      await props.onFiles(files);
    } finally {
      sending.value--;
    }
  });

  const forFiles = (over, action) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    isOver.value = over;
    action?.(event);
  };

  return () =>
    div(
      { class: "stack", onDragover: forFiles(true), onDragleave: forFiles(false), onDrop: forFiles(false, take) },
      props.content,
      label(
        { class: ["drop-zone", { over: isOver.value }] },
        input({ type: "file", class: "unseen", multiple: props.multiple, onChange: take }),
        sending.value ? Waiting("Sending…") : [strong(Icon("upload"), props.title), small(props.hint)],
      ),
    );
});
