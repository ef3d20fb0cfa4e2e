// One short message at a time about what was just done, or why it could not be. Those that offer an undo pile up
// beneath it, so that every step since the view opened can be taken back in turn.

import { computed, shallowRef } from "./vue.js";

const notices = shallowRef([]);

export const notice = computed(() => notices.value.at(-1));

function show(added) {
  notices.value = [...notices.value.filter((it) => it.undo), { key: Symbol(), ...added }];
}

export const notify = (text, undo) => show({ text, undo });

export function dismissAll() {
  notices.value = [];
}

export function dismiss(shown) {
  notices.value = notices.value.filter((it) => it !== shown);
}

/** The offer stays if the service could not be reached. */
export async function takeBack(shown) {
  dismiss(shown);
  try {
    await shown.undo();
  } catch (error) {
    if (error.isPassing) show(shown);
    throw error;
  }
}

/** Sets a ref, and offers to undo that. */
export function change(work, after, text) {
  const before = work.value;
  work.value = after;
  notify(text, () => {
    if (work.value !== after) throw new Error("There have been other changes since, so that cannot be undone.");
    work.value = before;
  });
}

/** An event handler whose failure is shown to the user. */
export const reporting = (action) => async (event) => {
  try {
    await action(event);
  } catch (error) {
    show({ error });
  }
};

const busy = new WeakSet();

/** The same, but its control does nothing more until the action has ended. */
export const attempt = (action) => async (event) => {
  const control = event.currentTarget;
  if (busy.has(control)) return;
  busy.add(control);
  await reporting(action)(event);
  busy.delete(control);
};
