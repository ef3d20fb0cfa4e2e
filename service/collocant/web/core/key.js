// The API key. It lasts as long as the tab, unless the user asks to keep it.

import { ref, shallowRef } from "./vue.js";

const ITEM = "collocant.key";

export const apiKey = ref(sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM));

/** While the user is being asked: whether that is because the present key was `refused`. */
export const keyPrompt = shallowRef(null);

let coming = Promise.withResolvers();

/** Calls sent before an answer share its question, so a refusal that arrives late does not ask again. */
export const comingQuestion = () => coming;

export function askForKey(refused = false) {
  keyPrompt.value ??= { refused };
}

/** Resolves to whether a new key was given. */
export function askAfterRefusal(question) {
  if (question === coming) askForKey(Boolean(apiKey.value));
  return question.promise;
}

export function giveKey(value, keep) {
  dropKey();
  apiKey.value = value;
  (keep ? localStorage : sessionStorage).setItem(ITEM, value);
  closePrompt(true);
}

export function closePrompt(isAnswered = false) {
  coming.resolve(isAnswered);
  coming = Promise.withResolvers();
  keyPrompt.value = null;
}

function dropKey() {
  apiKey.value = null;
  sessionStorage.removeItem(ITEM);
  localStorage.removeItem(ITEM);
}

/** The page starts afresh, so that nothing that the key opened stays on the screen. */
function signOut() {
  dropKey();
  location.reload();
}

const otherTabs = new BroadcastChannel(ITEM);
otherTabs.onmessage = () => apiKey.value && signOut();

export function forgetKey() {
  otherTabs.postMessage("forgotten");
  signOut();
}
