// Choosing files for a corpus, and saying how they pair up.

import { formOf } from "../../core/api.js";
import { otherLanguages } from "../../core/catalogue.js";
import { component, ref, tags } from "../../core/vue.js";
import { DropZone } from "../../parts/drop-zone.js";
import { Checkbox, fieldsOf, Input, Select } from "../../parts/forms.js";
import { Note } from "../../parts/page.js";

const { details, form, summary } = tags;

export const CorpusDropZone = (title, onFiles) =>
  DropZone({
    title,
    hint: "Text, Word, OpenDocument, PDF, HTML, EPUB, subtitles, LaTeX, TMX, XLIFF, PO, Excel, CSV or zip",
    multiple: true,
    onFiles,
  });

const Pairing = (corpus, element) =>
  details(
    summary("Originals and translations in separate files"),
    form(
      { class: "stack", ref: element, onSubmit: (event) => event.preventDefault() },
      Note(
        "Names such as a.en.txt and a.fr.txt pair up by themselves, even if the translation comes later. For other names, give a language and a rule.",
      ),
      Select("Translations are in", [["", "No translations"], ...otherLanguages(corpus.lang)], { name: "to" }),
      Input("Or pair names by this rule", { name: "rule", placeholder: "*.docx,*_final.docx" }),
      Checkbox("The files match line by line", { name: "line_aligned", value: "true" }),
    ),
  );

export const Upload = component(["corpus", "onUpload"], (props) => {
  const pairing = ref();
  const send = (files) => props.onUpload(formOf(files, fieldsOf(pairing.value)));
  return () => [CorpusDropZone("Drop files here, or choose them", send), Pairing(props.corpus, pairing)];
});
