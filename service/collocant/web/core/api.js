// Calls to the public API. A request is `{ path, query, body, method }`; a body is JSON, or FormData for files.
// Blank values are left out, except from a PATCH, where they clear a field.

import { apiKey, askAfterRefusal, comingQuestion } from "./key.js";
import { withoutBlanks } from "./route.js";
import { ref } from "./vue.js";
import { atRisk } from "./work.js";

/** A tag that keeps names from changing the route: path`corpora/${name}`. */
export const path = (parts, ...names) => String.raw(parts, ...names.map(encodeURIComponent));

/** The same posted request, for an export. */
export const inFormat = (request, format) => ({ ...request, body: { ...request.body, format } });

export function formOf(files, fields = {}) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  for (const [name, value] of entriesOf(fields)) form.append(name, value);
  return form;
}

const entriesOf = (values) =>
  Object.entries(withoutBlanks(values)).flatMap(([name, value]) => [value].flat().map((item) => [name, item]));

/** The number of calls that await their reply. */
export const underWay = ref(0);

// A proxy answers so while the service restarts.
const GATEWAY_FAILURES = [502, 504];

function fetchReply({ path, query = {}, body, method = body ? "POST" : "GET" }, signal) {
  const isJson = body && !(body instanceof FormData);
  return fetch(`${path}?${new URLSearchParams(entriesOf(query))}`, {
    method,
    signal,
    body: isJson ? JSON.stringify(method === "PATCH" ? body : withoutBlanks(body)) : body,
    headers: withoutBlanks({
      Authorization: apiKey.value && `Bearer ${apiKey.value}`,
      "Content-Type": isJson ? "application/json" : null,
    }),
  });
}

/** The messages about fields, without the fields' names in the API. */
const faultsIn = (tree) => (typeof tree === "string" ? tree : Object.values(tree).map(faultsIn).join(" "));

async function refusalIn(reply) {
  const { status, headers } = reply;
  const { message, errors, reason, details } = await reply.json().catch(() => ({})); // A proxy's page is not JSON.
  const text = errors ? faultsIn(errors) : (message ?? `The server answered ${status}. Try again in a moment.`);
  const isRestart = GATEWAY_FAILURES.includes(status) || (status === 503 && !reason);
  const isPassing = isRestart || headers.has("Retry-After") || reason === "needs_rebuild";
  return Object.assign(new Error(text), { status, reason, details, isPassing });
}

/** Gives the reply's `content`, or an `error`. One that `isPassing` may be gone at the next try. */
async function exchange(request, read, signal) {
  underWay.value++;
  if (request.body instanceof FormData) atRisk.add(request);
  try {
    const reply = await fetchReply(request, signal);
    return reply.ok ? { content: await read(reply) } : { error: await refusalIn(reply) };
  } catch (cause) {
    return { error: Object.assign(new Error("The service does not answer.", { cause }), { isPassing: true }) };
  } finally {
    underWay.value--;
    atRisk.delete(request);
  }
}

async function send(request, read, signal) {
  const question = comingQuestion();
  const { content, error } = await exchange(request, read, signal);
  if (!error) return content;
  if (error.status === 401 && (await askAfterRefusal(question))) return send(request, read, signal);
  throw error;
}

export const call = (request, signal) => send(request, (reply) => (reply.status === 204 ? null : reply.json()), signal);

/** Saves the reply as a file, after `rework` has had it. A plain link could not carry the key. */
export async function download(request, name, rework = (file) => file) {
  const href = URL.createObjectURL(await rework(await send(request, (reply) => reply.blob())));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
