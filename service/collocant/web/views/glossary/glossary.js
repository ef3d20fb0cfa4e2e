// One glossary: its entries to search and edit.

import { call, path } from "../../core/api.js";
import { glossaryChanged, preferred } from "../../core/approvals.js";
import { mayWrite } from "../../core/catalogue.js";
import { attempt, notify } from "../../core/notices.js";
import { useQuery } from "../../core/query.js";
import { amend, go, link, route, routeNumber } from "../../core/route.js";
import { component, shallowRef, tags } from "../../core/vue.js";
import { Button, IconButton } from "../../parts/buttons.js";
import { confirmDeletion, Dialog } from "../../parts/dialogs.js";
import { Checkbox, Form, Input, Select, Submit } from "../../parts/forms.js";
import { TitleBar } from "../../parts/page.js";
import { RoutePager } from "../../parts/pager.js";
import { Empty, Loaded } from "../../parts/states.js";
import { EntryDialog, EntryTable, STATUSES } from "./entries.js";
import { Files, ImportReport } from "./files.js";
import { SecondLanguageInput } from "./languages.js";

const { a, div } = tags;

const PAGE = 50;

export const SHARING = "Shared with readers";

const pick = (entry, fields) => Object.fromEntries(fields.map((field) => [field, entry[field]]));

export const Glossary = component(["glossary", "summary"], (props) => {
  const { name } = props.glossary;
  const home = path`glossaries/${name}`;
  const editing = shallowRef(null); // It holds the entry as the dialog `opened` it, and as the user has last `seen` it.
  const isChoosingLanguage = shallowRef(false);
  const report = shallowRef(null);
  const entries = useQuery(() => ({
    path: `${home}/entries`,
    query: { q: route.value.find, status: route.value.status, limit: PAGE, offset: routeNumber("offset") },
  }));

  /** The page is refreshed after a refusal too, which may mean that it was out of date. */
  async function change(request) {
    try {
      return await call(request);
    } finally {
      await Promise.all([entries.reload(), glossaryChanged(name)]);
    }
  }
  const add = (body) => change({ path: `${home}/entries`, body });
  const update = (body) => change({ path: home, method: "PATCH", body });
  const edit = (entry) => {
    editing.value = entry && { opened: entry, seen: entry };
  };
  const showReport = (given) => {
    report.value = given;
  };
  const chooseLanguage = (isOpen) => {
    isChoosingLanguage.value = isOpen;
  };

  /** Sends only the fields that the user changed, with the values that they are meant to replace. */
  async function save(typed) {
    const { opened, seen } = editing.value;
    if (!opened.id) return add(typed);
    const address = `${home}/entries/${opened.id}`;
    const changed = Object.keys(typed).filter((field) => typed[field] !== opened[field]);
    try {
      const body = { ...pick(typed, changed), expected: pick(seen, changed) };
      await change({ path: address, method: "PATCH", body });
    } catch (refusal) {
      if (refusal.reason === "no_entry") {
        edit(editing.value && { ...opened, id: null });
        throw new Error("Someone has deleted this entry. Save again to add it anew, or cancel.");
      }
      if (refusal.status !== 409) throw refusal;
      const present = await call({ path: address });
      const clashing = changed.filter((field) => ![seen[field], typed[field]].includes(present[field]));
      if (!clashing.length) throw refusal;
      editing.value = editing.value && { opened, seen: { ...seen, ...pick(present, clashing) } };
      const values = clashing.map((it) => `Its ${it} is now ${present[it] ? `“${present[it]}”` : "empty"}.`);
      throw new Error(`Someone has changed this entry. ${values.join(" ")} Save again to replace that, or cancel.`);
    }
  }

  /** A changed entry is not deleted, so Undo always brings back exactly what went. */
  async function remove({ id, ...entry }) {
    await change({ path: `${home}/entries/${id}`, method: "DELETE", body: { expected: entry } });
    notify(`Deleted “${entry.phrase}”.`, () => add(entry));
  }

  async function share({ target }) {
    try {
      await update({ shared: target.checked });
    } finally {
      target.checked = props.glossary.shared;
    }
  }

  async function destroy() {
    await call({ path: home, method: "DELETE" });
    go(link({ view: "glossary" }));
    await glossaryChanged(name);
  }

  function Entries({ entries, total }) {
    if (!total && route.value.find) return Empty("No entry has these words", "Try fewer, or a part of one.");
    if (!total && route.value.status) return Empty("No entry has this status");
    if (!total)
      return Empty("No entry yet", mayWrite() && "Approve collocations from any list, add one here, or import a file.");
    return [
      div({ class: "card flush" }, EntryTable(entries, props.glossary, { edit, remove })),
      RoutePager(PAGE, total),
    ];
  }

  const Actions = () =>
    div(
      { class: "row actions" },
      mayWrite() && [
        Checkbox(SHARING, { checked: props.glossary.shared, onChange: attempt(share) }),
        !props.glossary.to && Button("Add a second language", () => chooseLanguage(true)),
        preferred.value !== name &&
          Button("Send my approvals here", () => {
            preferred.value = name;
          }),
      ],
      props.glossary.entries > 0 &&
        a({ class: "button", href: link({ view: "practise", glossary: name }) }, "Practise these"),
      mayWrite() &&
        IconButton("remove", "Delete the glossary", () => confirmDeletion(name, "Its entries go for good.", destroy)),
    );

  const LanguageDialog = () =>
    Dialog({
      title: "Add a second language",
      action: "Save",
      content: SecondLanguageInput({ required: true, placeholder: "Such as Swedish, or sv" }),
      onSubmit: update,
      onClose: () => chooseLanguage(false),
    });

  return () =>
    div(
      { class: "stack" },
      TitleBar(name, [props.summary, mayWrite() && preferred.value === name && " · your approvals go here"], Actions()),
      div(
        { class: "sidebar-last" },
        div(
          { class: "stack" },
          Form(
            {
              class: "row bottom",
              role: "search",
              live: true,
              onSubmit: (fields) => amend({ ...fields, offset: null }),
            },
            Input("Search the entries", { name: "find", value: route.value.find, type: "search", wide: true }),
            Select("With the status", [["", "Any"], ...STATUSES], { name: "status", value: route.value.status }),
            Submit("Search", { class: "button" }),
            mayWrite() && Button("Add an entry", () => edit({}), { class: "button primary" }),
          ),
          report.value && ImportReport(report.value, () => showReport(null)),
          Loaded(entries, Entries),
        ),
        Files(name, change, showReport),
      ),
      editing.value && EntryDialog(editing.value.opened, props.glossary, { save, onClose: () => edit(null) }),
      isChoosingLanguage.value && LanguageDialog(),
    );
});
