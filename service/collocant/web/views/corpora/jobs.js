// The progress of builds, and what each one added or skipped.

import { call, path } from "../../core/api.js";
import { tags } from "../../core/vue.js";
import { counted, percent } from "../../core/wording.js";
import { Button } from "../../parts/buttons.js";
import { Message } from "../../parts/page.js";

const { b, details, div, li, p, progress, strong, summary, ul } = tags;

const FEW = 10;

export const isActive = (job) => job.state === "queued" || job.state === "running";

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
    job.error && Message(job.error),
    Listed(
      "Skipped",
      job.skipped.map((it) => [b(it.name), " ", Message(it.reason)]),
    ),
    Listed("Without a partner in the other language", job.unpaired),
    Listed("Replaced", job.replaced),
    Listed(
      "Stored under another name",
      job.notes.map((it) => [b(it.name), " ", it.note]),
    ),
  );
}
