// The progress of builds, and what each one added or skipped.

import { call, path } from "../../core/api.js";
import { plain } from "../../core/messages.js";
import { useQuery } from "../../core/query.js";
import { tags, watch } from "../../core/vue.js";
import { counted, percent } from "../../core/wording.js";
import { Button } from "../../parts/buttons.js";

const { b, details, div, li, p, progress, strong, summary, ul } = tags;

const FEW = 10;

export const isActive = (job) => job.state === "queued" || job.state === "running";

/** Resolves when the job has ended: to its error, if it failed. */
export function failureOf({ id }) {
  const { promise, resolve } = Promise.withResolvers();
  const job = useQuery(() => ({ path: path`jobs/${id}` }), isActive);
  watch(job, ({ data }) => data && !isActive(data) && resolve(data.state === "failed" && data.error));
  return promise;
}

const HEADLINES = {
  queued: () => "Waiting for its turn",
  running: (job) => `Reading, ${percent(job.progress)}`,
  done({ added, words, skipped }) {
    if (added) return `Added ${counted(added, "document")}, ${counted(words, "word")}`;
    return skipped.length ? "Nothing was added" : "Updated";
  },
  failed: () => "Failed, and the corpus is unchanged",
  cancelled: () => "Cancelled, and the corpus is unchanged",
};

const Listed = (title, items) =>
  items.length > 0 &&
  details(
    { open: items.length <= FEW },
    summary(`${title} (${items.length})`),
    ul(
      { class: "reasons" },
      items.map((it) => li(it)),
    ),
  );

export function Job(job, reload) {
  const cancel = () => call({ path: path`jobs/${job.id}`, method: "DELETE" }).finally(reload);
  return div(
    { key: job.id, class: ["card stack job", job.state] },
    div(
      { class: "row spread" },
      p({ role: "status" }, strong(HEADLINES[job.state](job))),
      isActive(job) && Button("Cancel", cancel, { "aria-label": "Cancel the build" }),
    ),
    isActive(job) && progress({ value: job.progress, "aria-label": "Progress" }),
    job.error && p(plain(job.error)),
    Listed(
      "Skipped",
      job.skipped.map((it) => [b(it.name), " ", plain(it.reason)]),
    ),
    Listed("Without a partner in the other language", job.unpaired),
    Listed("Replaced", job.replaced),
    Listed(
      "Notes",
      job.notes.map((it) => [b(it.name), " ", plain(it.note)]),
    ),
  );
}
