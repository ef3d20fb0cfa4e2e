// What a corpus holds, beside its uploads and their progress.

import { call, path } from "../../core/api.js";
import { corpora, mayWrite, targetFor } from "../../core/catalogue.js";
import { useQuery } from "../../core/query.js";
import { amend, link, routeNumber } from "../../core/route.js";
import { component, tags, watch } from "../../core/vue.js";
import { languageName, number } from "../../core/wording.js";
import { Download, IconButton } from "../../parts/buttons.js";
import { confirmDeletion } from "../../parts/dialogs.js";
import { Note } from "../../parts/page.js";
import { Pager, RoutePager } from "../../parts/pager.js";
import { Loaded } from "../../parts/states.js";
import { isActive, Job } from "./jobs.js";
import { Upload } from "./upload.js";

const { a, div, span, table, tbody, td, th, thead, tr } = tags;

const PAGE = 25;
const JOBS = 3;

const Memories = ({ name, lang, languages }) =>
  div(
    { class: "row" },
    Object.keys(languages)
      .filter((to) => to !== lang)
      .map((to) =>
        Download(
          `${languageName(to)} TMX`,
          { path: path`corpora/${name}/memory`, query: { to } },
          `${name}-${lang}-${to}.tmx`,
        ),
      ),
  );

export const Documents = component(["corpus"], (props) => {
  const { name } = props.corpus;
  const home = path`corpora/${name}/documents`;
  const documents = useQuery(() => ({
    path: home,
    query: { limit: PAGE, offset: routeNumber("offset") },
    revision: props.corpus.revision,
  }));
  const jobs = useQuery(
    () =>
      mayWrite() && {
        path: "jobs",
        query: { corpus: name, limit: JOBS, offset: routeNumber("job") },
        revision: props.corpus.revision,
      },
    (data) => data.jobs.some(isActive),
  );
  watch(() => jobs.data?.jobs.map((it) => it.id + it.state).join(), corpora.reload);

  async function start(request) {
    await call(request);
    amend({ tab: "documents", job: null }); // or the first results would take this tab's place
    await jobs.reload();
  }
  const remove = (document) =>
    confirmDeletion(document, "The corpus is counted again without it.", () =>
      start({ path: home + path`/${document}`, method: "DELETE" }),
    );

  // One with no words is a translation that has no original.
  const address = (it) =>
    link({
      view: "document",
      in: name,
      document: it.name,
      lang: it.words ? null : it.languages.at(-1),
      beside: it.words ? (it.languages.find((code) => code === targetFor(it.languages[0])) ?? it.languages[1]) : null,
    });

  const Row = (it) =>
    tr(
      { "data-row": "" },
      td(a({ href: address(it) }, it.name)),
      td({ class: "note wide-only" }, it.languages.join(", ")),
      td({ class: "count" }, number(it.words)),
      td({ class: "action" }, mayWrite() && IconButton("remove", `Delete ${it.name}`, () => remove(it.name))),
    );

  function Table({ documents, total }) {
    if (!total) return Note("No document yet.", mayWrite() && " Drop some files to begin.");
    const head = tr(
      th("Document"),
      th({ class: "wide-only" }, "Languages"),
      th({ class: "count" }, "Words"),
      th(span({ class: "unseen" }, "Delete")),
    );
    return [
      div({ class: "card flush" }, table({ class: "table" }, thead(head), tbody(documents.map(Row)))),
      RoutePager(PAGE, total),
      Memories(props.corpus),
    ];
  }

  const Jobs = (data) => [
    data.jobs.map((it) => Job(it, jobs.reload)),
    Pager({
      offset: routeNumber("job"),
      size: JOBS,
      total: data.total,
      name: "uploads",
      onMove: (job) => amend({ job }),
    }),
  ];

  return () =>
    div(
      { class: { "sidebar-first": mayWrite() } },
      mayWrite() &&
        div(
          { class: "stack" },
          Upload({ corpus: props.corpus, onUpload: (body) => start({ path: home, body }) }),
          Loaded(jobs, Jobs),
        ),
      Loaded(documents, Table),
    );
});
