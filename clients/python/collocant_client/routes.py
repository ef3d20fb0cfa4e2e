# Generated from openapi.yaml by clients/generate. Do not edit.
"""A method for each route."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Unpack, cast

from collocant_client import models
from collocant_client.transport import PAGE_SIZE, File, Request, Transport, path


class Routes(Transport):
    def extract(self, **options: Unpack[models.ExtractOptions]) -> models.List:
        """Extract and rank the collocations of a text."""
        return cast(models.List, self._json(Request("POST", "/extract", "json", options)))

    def extract_as(self, form: Literal["csv", "jsonl"], /, **options: Unpack[models.ExtractOptions]) -> bytes:
        """Extract and rank the collocations of a text. As a file's content."""
        return self._send(Request("POST", "/extract", "json", {**options, "format": form})).content

    def iter_extract(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ExtractOptions]
    ) -> Iterator[models.Collocation]:
        """Extract and rank the collocations of a text. One by one, over all pages."""
        return self._items(Request("POST", "/extract", "json", options), "collocations", page_size)

    def extract_from_files(
        self, files: Iterable[File], /, **options: Unpack[models.ExtractFromFilesOptions]
    ) -> models.List:
        """Extract and rank the collocations of a text."""
        return cast(models.List, self._json(Request("POST", "/extract", "files", options, files)))

    def extract_from_files_as(
        self, files: Iterable[File], form: Literal["csv", "jsonl"], /, **options: Unpack[models.ExtractFromFilesOptions]
    ) -> bytes:
        """Extract and rank the collocations of a text. As a file's content."""
        return self._send(Request("POST", "/extract", "files", {**options, "format": form}, files)).content

    def extract_text(self, files: Iterable[File], /, **options: Unpack[models.ExtractTextOptions]) -> models.FileTexts:
        """Read the text of some files, which the offsets of `/extract` point into."""
        return cast(models.FileTexts, self._json(Request("POST", "/extract/text", "files", options, files)))

    def list_collocations(
        self, name: str, /, **options: Unpack[models.ListCollocationsOptions]
    ) -> models.StoredRanking:
        """Rank the collocations of a stored corpus."""
        return cast(
            models.StoredRanking,
            self._json(Request("GET", path("/corpora/{name}/collocations", name=name), "query", options)),
        )

    def list_collocations_as(
        self, name: str, form: Literal["csv", "jsonl"], /, **options: Unpack[models.ListCollocationsOptions]
    ) -> bytes:
        """Rank the collocations of a stored corpus. As a file's content."""
        return self._send(
            Request("GET", path("/corpora/{name}/collocations", name=name), "query", {**options, "format": form})
        ).content

    def iter_collocations(
        self, name: str, /, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ListCollocationsOptions]
    ) -> Iterator[models.Collocation]:
        """Rank the collocations of a stored corpus. One by one, over all pages."""
        return self._items(
            Request("GET", path("/corpora/{name}/collocations", name=name), "query", options), "collocations", page_size
        )

    def collocates(self, **options: Unpack[models.CollocatesOptions]) -> models.Collocates:
        """Rank a word's collocates."""
        return cast(models.Collocates, self._json(Request("GET", "/collocates", "query", options)))

    def iter_collocates(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.CollocatesOptions]
    ) -> Iterator[models.Collocate]:
        """Rank a word's collocates. One by one, over all pages."""
        return self._items(Request("GET", "/collocates", "query", options), "collocations", page_size)

    def sketch(self, **options: Unpack[models.SketchOptions]) -> models.Sketch:
        """Give all of a word's relations, each with its best collocates."""
        return cast(models.Sketch, self._json(Request("GET", "/sketch", "query", options)))

    def fill(self, **options: Unpack[models.FillOptions]) -> models.Fillers:
        """Find the words that fill the gap in a phrase."""
        return cast(models.Fillers, self._json(Request("GET", "/fill", "query", options)))

    def web_examples(self, **options: Unpack[models.WebExamplesOptions]) -> models.WebExamples:
        """Search the web for sentences with one collocation, such as a predicted one."""
        return cast(models.WebExamples, self._json(Request("GET", "/web-examples", "query", options)))

    def complete(self, **options: Unpack[models.CompleteOptions]) -> models.Completions:
        """Complete a typed prefix from the stored corpora."""
        return cast(models.Completions, self._json(Request("GET", "/complete", "query", options)))

    def make_dictionary(self, **options: Unpack[models.MakeDictionaryOptions]) -> models.Job:
        """Start a job that makes a collocation dictionary for a list of words."""
        return cast(models.Job, self._json(Request("POST", "/dictionaries", "json", options)))

    def get_dictionary(self, job_id: str, /) -> bytes:
        """Download the dictionary that a job has made."""
        return self._send(Request("GET", path("/dictionaries/{job_id}", job_id=job_id))).content

    def concordance(self, **options: Unpack[models.ConcordanceOptions]) -> models.Concordance:
        """List the sentences that hold a word or a collocation."""
        return cast(models.Concordance, self._json(Request("GET", "/concordance", "query", options)))

    def iter_concordance(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ConcordanceOptions]
    ) -> Iterator[models.Line]:
        """List the sentences that hold a word or a collocation. One by one, over all pages."""
        return self._items(Request("GET", "/concordance", "query", options), "lines", page_size)

    def usage(self, **options: Unpack[models.UsageOptions]) -> models.Usage:
        """Tell how often a collocation is passive or plural, and which articles and prepositions it takes."""
        return cast(models.Usage, self._json(Request("GET", "/usage", "query", options)))

    def similar(self, **options: Unpack[models.SimilarOptions]) -> models.Similar:
        """List the words that share most of a word's collocates."""
        return cast(models.Similar, self._json(Request("GET", "/similar", "query", options)))

    def difference(self, **options: Unpack[models.DifferenceOptions]) -> models.Difference:
        """Compare two words' collocates, relation by relation."""
        return cast(models.Difference, self._json(Request("GET", "/difference", "query", options)))

    def key_collocations(
        self, name: str, /, **options: Unpack[models.KeyCollocationsOptions]
    ) -> models.KeyCollocations:
        """Rank the collocations that set one corpus apart from another."""
        return cast(
            models.KeyCollocations,
            self._json(Request("GET", path("/corpora/{name}/key-collocations", name=name), "query", options)),
        )

    def iter_key_collocations(
        self, name: str, /, *, page_size: int = PAGE_SIZE, **options: Unpack[models.KeyCollocationsOptions]
    ) -> Iterator[models.KeyCollocation]:
        """Rank the collocations that set one corpus apart from another. One by one, over all pages."""
        return self._items(
            Request("GET", path("/corpora/{name}/key-collocations", name=name), "query", options),
            "collocations",
            page_size,
        )

    def align(self, **options: Unpack[models.AlignOptions]) -> models.Alignment:
        """Link the sentences of a text to those of its translation."""
        return cast(models.Alignment, self._json(Request("POST", "/align", "json", options)))

    def align_as(self, form: Literal["tmx"], /, **options: Unpack[models.AlignOptions]) -> bytes:
        """Link the sentences of a text to those of its translation. As a file's content."""
        return self._send(Request("POST", "/align", "json", {**options, "format": form})).content

    def export_memory(self, name: str, /, **options: Unpack[models.ExportMemoryOptions]) -> bytes:
        """Export a corpus's sure links between two languages as TMX."""
        return self._send(Request("GET", path("/corpora/{name}/memory", name=name), "query", options)).content

    def translate(self, **options: Unpack[models.TranslateOptions]) -> models.Translation:
        """Translate a collocation from the stored corpora and glossaries."""
        return cast(models.Translation, self._json(Request("GET", "/translate", "query", options)))

    def translate_posted(self, **options: Unpack[models.TranslatePostedOptions]) -> models.Translation:
        """Translate a collocation from a posted text and its translation."""
        return cast(models.Translation, self._json(Request("POST", "/translate", "json", options)))

    def translate_segment(self, **options: Unpack[models.TranslateSegmentOptions]) -> models.Segment:
        """Give the translations of a segment's terms and collocations, and check its `target`."""
        return cast(models.Segment, self._json(Request("POST", "/translate/segment", "json", options)))

    def bilingual_concordance(
        self, **options: Unpack[models.BilingualConcordanceOptions]
    ) -> models.BilingualConcordance:
        """List a collocation's sentences beside their translations."""
        return cast(models.BilingualConcordance, self._json(Request("GET", "/translate/concordance", "query", options)))

    def iter_bilingual_concordance(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.BilingualConcordanceOptions]
    ) -> Iterator[models.BilingualLine]:
        """List a collocation's sentences beside their translations. One by one, over all pages."""
        return self._items(Request("GET", "/translate/concordance", "query", options), "lines", page_size)

    def bilingual_list(self, name: str, /, **options: Unpack[models.BilingualListOptions]) -> models.BilingualList:
        """List a corpus's best collocations with their translations."""
        return cast(
            models.BilingualList,
            self._json(Request("GET", path("/corpora/{name}/translations", name=name), "query", options)),
        )

    def bilingual_list_as(
        self, name: str, form: Literal["csv"], /, **options: Unpack[models.BilingualListOptions]
    ) -> bytes:
        """List a corpus's best collocations with their translations. As a file's content."""
        return self._send(
            Request("GET", path("/corpora/{name}/translations", name=name), "query", {**options, "format": form})
        ).content

    def iter_bilingual_list(
        self, name: str, /, *, page_size: int = PAGE_SIZE, **options: Unpack[models.BilingualListOptions]
    ) -> Iterator[models.TranslatedCollocation]:
        """List a corpus's best collocations with their translations. One by one, over all pages."""
        return self._items(
            Request("GET", path("/corpora/{name}/translations", name=name), "query", options), "collocations", page_size
        )

    def list_terms(self, name: str, /, **options: Unpack[models.ListTermsOptions]) -> models.TermList:
        """List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives."""
        return cast(
            models.TermList, self._json(Request("GET", path("/corpora/{name}/terms", name=name), "query", options))
        )

    def list_terms_as(self, name: str, form: Literal["csv"], /, **options: Unpack[models.ListTermsOptions]) -> bytes:
        """List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives. As a file's
        content."""
        return self._send(
            Request("GET", path("/corpora/{name}/terms", name=name), "query", {**options, "format": form})
        ).content

    def iter_terms(
        self, name: str, /, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ListTermsOptions]
    ) -> Iterator[models.Term]:
        """List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives. One by one,
        over all pages."""
        return self._items(
            Request("GET", path("/corpora/{name}/terms", name=name), "query", options), "terms", page_size
        )

    def accept_term(self, name: str, /, **options: Unpack[models.AcceptTermOptions]) -> models.Entry:
        """Add a term to a glossary, with its translation and its best example."""
        return cast(
            models.Entry,
            self._json(Request("POST", path("/corpora/{name}/terms/accepted", name=name), "json", options)),
        )

    def reject_term(self, name: str, /, **options: Unpack[models.RejectTermOptions]) -> None:
        """Keep a term out of the corpus's list."""
        self._send(Request("POST", path("/corpora/{name}/terms/rejected", name=name), "json", options))

    def list_rejected_terms(
        self, name: str, /, **options: Unpack[models.ListRejectedTermsOptions]
    ) -> models.RejectedTerms:
        """List the terms that were rejected."""
        return cast(
            models.RejectedTerms,
            self._json(Request("GET", path("/corpora/{name}/terms/rejected", name=name), "query", options)),
        )

    def restore_term(self, name: str, /, **options: Unpack[models.RestoreTermOptions]) -> None:
        """Take a rejection back."""
        self._send(Request("DELETE", path("/corpora/{name}/terms/rejected", name=name), "query", options))

    def check(self, **options: Unpack[models.CheckOptions]) -> models.CheckReport:
        """Flag the words that do not go with their neighbours."""
        return cast(models.CheckReport, self._json(Request("POST", "/check", "json", options)))

    def alternatives(self, **options: Unpack[models.AlternativesOptions]) -> models.Alternatives:
        """Offer other words for the one under the cursor."""
        return cast(models.Alternatives, self._json(Request("POST", "/alternatives", "json", options)))

    def check_for_editor(self, **options: Unpack[models.CheckForEditorOptions]) -> Any:
        """Check a text as LanguageTool does. Parameters that are not used here are ignored."""
        return self._json(Request("POST", "/v2/check", "form", options))

    def check_for_editor_by_query(self, **options: Unpack[models.CheckForEditorByQueryOptions]) -> Any:
        """The same with a query string, which a proxy may log: prefer POST."""
        return self._json(Request("GET", "/v2/check", "query", options))

    def editor_languages(self) -> Any:
        """List the languages that can be checked, the upstream server's among them."""
        return self._json(Request("GET", "/v2/languages"))

    def exercises(self, **options: Unpack[models.ExercisesOptions]) -> models.ExerciseSet:
        """Make gap-fill or multiple-choice exercises for a word, a glossary or a text."""
        return cast(models.ExerciseSet, self._json(Request("POST", "/exercises", "json", options)))

    def exercises_as(self, form: Literal["apkg", "anki"], /, **options: Unpack[models.ExercisesOptions]) -> bytes:
        """Make gap-fill or multiple-choice exercises for a word, a glossary or a text. As a file's content."""
        return self._send(Request("POST", "/exercises", "json", {**options, "format": form})).content

    def mark_answer(self, **options: Unpack[models.MarkAnswerOptions]) -> models.Marking:
        """Judge a typed answer in the exercise's sentence."""
        return cast(models.Marking, self._json(Request("POST", "/exercises/mark", "json", options)))

    def list_corpora(self, **options: Unpack[models.ListCorporaOptions]) -> models.Corpora:
        """List the corpora, your own first."""
        return cast(models.Corpora, self._json(Request("GET", "/corpora", "query", options)))

    def iter_corpora(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ListCorporaOptions]
    ) -> Iterator[models.Corpus]:
        """List the corpora, your own first. One by one, over all pages."""
        return self._items(Request("GET", "/corpora", "query", options), "corpora", page_size)

    def create_corpus(self, **options: Unpack[models.CreateCorpusOptions]) -> models.Corpus:
        """Create an empty corpus."""
        return cast(models.Corpus, self._json(Request("POST", "/corpora", "json", options)))

    def get_corpus(self, name: str, /) -> models.Corpus:
        """Show a corpus's size and state."""
        return cast(models.Corpus, self._json(Request("GET", path("/corpora/{name}", name=name))))

    def change_corpus(self, name: str, /, **options: Unpack[models.ChangeCorpusOptions]) -> models.Corpus:
        """Share a corpus, or stop sharing it."""
        return cast(models.Corpus, self._json(Request("PATCH", path("/corpora/{name}", name=name), "json", options)))

    def delete_corpus(self, name: str, /) -> None:
        """Delete a corpus, cancelling its jobs."""
        self._send(Request("DELETE", path("/corpora/{name}", name=name)))

    def list_documents(self, name: str, /, **options: Unpack[models.ListDocumentsOptions]) -> models.Documents:
        """List a corpus's documents."""
        return cast(
            models.Documents, self._json(Request("GET", path("/corpora/{name}/documents", name=name), "query", options))
        )

    def iter_documents(
        self, name: str, /, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ListDocumentsOptions]
    ) -> Iterator[models.Document]:
        """List a corpus's documents. One by one, over all pages."""
        return self._items(
            Request("GET", path("/corpora/{name}/documents", name=name), "query", options), "documents", page_size
        )

    def add_documents(self, name: str, /, **options: Unpack[models.AddDocumentsOptions]) -> models.Job:
        """Add documents, as JSON or as files."""
        return cast(
            models.Job, self._json(Request("POST", path("/corpora/{name}/documents", name=name), "json", options))
        )

    def add_documents_from_files(
        self, name: str, files: Iterable[File], /, **options: Unpack[models.AddDocumentsFromFilesOptions]
    ) -> models.Job:
        """Add documents, as JSON or as files."""
        return cast(
            models.Job,
            self._json(Request("POST", path("/corpora/{name}/documents", name=name), "files", options, files)),
        )

    def get_document(self, name: str, document: str, /, **options: Unpack[models.GetDocumentOptions]) -> models.Excerpt:
        """Give a stretch of a document's text."""
        return cast(
            models.Excerpt,
            self._json(
                Request(
                    "GET", path("/corpora/{name}/documents/{document}", name=name, document=document), "query", options
                )
            ),
        )

    def replace_document(
        self, name: str, document: str, /, **options: Unpack[models.ReplaceDocumentOptions]
    ) -> models.Job:
        """Replace a document's text, and any translations that come with it."""
        return cast(
            models.Job,
            self._json(
                Request(
                    "PUT", path("/corpora/{name}/documents/{document}", name=name, document=document), "json", options
                )
            ),
        )

    def remove_document(self, name: str, document: str, /) -> models.Job:
        """Remove a document."""
        return cast(
            models.Job,
            self._json(Request("DELETE", path("/corpora/{name}/documents/{document}", name=name, document=document))),
        )

    def rebuild_corpus(self, name: str, /) -> models.Job:
        """Parse again whatever today's models have not parsed."""
        return cast(models.Job, self._json(Request("POST", path("/corpora/{name}/rebuild", name=name))))

    def list_jobs(self, **options: Unpack[models.ListJobsOptions]) -> models.Jobs:
        """List jobs."""
        return cast(models.Jobs, self._json(Request("GET", "/jobs", "query", options)))

    def iter_jobs(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ListJobsOptions]
    ) -> Iterator[models.Job]:
        """List jobs. One by one, over all pages."""
        return self._items(Request("GET", "/jobs", "query", options), "jobs", page_size)

    def get_job(self, job_id: str, /) -> models.Job:
        """Show a job's progress, or what it did."""
        return cast(models.Job, self._json(Request("GET", path("/jobs/{job_id}", job_id=job_id))))

    def cancel_job(self, job_id: str, /) -> models.Job:
        """Cancel a job, leaving its corpus as it was."""
        return cast(models.Job, self._json(Request("DELETE", path("/jobs/{job_id}", job_id=job_id))))

    def create_glossary(self, **options: Unpack[models.CreateGlossaryOptions]) -> models.Glossary:
        """Create an empty glossary, in one language or two."""
        return cast(models.Glossary, self._json(Request("POST", "/glossaries", "json", options)))

    def list_glossaries(self, **options: Unpack[models.ListGlossariesOptions]) -> models.Glossaries:
        """List the glossaries."""
        return cast(models.Glossaries, self._json(Request("GET", "/glossaries", "query", options)))

    def iter_glossaries(
        self, *, page_size: int = PAGE_SIZE, **options: Unpack[models.ListGlossariesOptions]
    ) -> Iterator[models.Glossary]:
        """List the glossaries. One by one, over all pages."""
        return self._items(Request("GET", "/glossaries", "query", options), "glossaries", page_size)

    def describe_glossary(self, name: str, /) -> models.Glossary:
        """Give a glossary's languages and size."""
        return cast(models.Glossary, self._json(Request("GET", path("/glossaries/{name}", name=name))))

    def update_glossary(self, name: str, /, **options: Unpack[models.UpdateGlossaryOptions]) -> models.Glossary:
        """Share a glossary, make it private, or give it a second language."""
        return cast(
            models.Glossary, self._json(Request("PATCH", path("/glossaries/{name}", name=name), "json", options))
        )

    def delete_glossary(self, name: str, /) -> None:
        """Delete a glossary with its entries."""
        self._send(Request("DELETE", path("/glossaries/{name}", name=name)))

    def search_entries(self, name: str, /, **options: Unpack[models.SearchEntriesOptions]) -> models.Entries:
        """List or search a glossary's entries, oldest first."""
        return cast(
            models.Entries, self._json(Request("GET", path("/glossaries/{name}/entries", name=name), "query", options))
        )

    def iter_search_entries(
        self, name: str, /, *, page_size: int = PAGE_SIZE, **options: Unpack[models.SearchEntriesOptions]
    ) -> Iterator[models.Entry]:
        """List or search a glossary's entries, oldest first. One by one, over all pages."""
        return self._items(
            Request("GET", path("/glossaries/{name}/entries", name=name), "query", options), "entries", page_size
        )

    def add_entry(self, name: str, /, **options: Unpack[models.AddEntryOptions]) -> models.Entry:
        """Approve a collocation, with or without a translation."""
        return cast(
            models.Entry, self._json(Request("POST", path("/glossaries/{name}/entries", name=name), "json", options))
        )

    def get_entry(self, name: str, entry_id: int, /) -> models.Entry:
        """Give one entry."""
        return cast(
            models.Entry,
            self._json(Request("GET", path("/glossaries/{name}/entries/{entry_id}", name=name, entry_id=entry_id))),
        )

    def edit_entry(self, name: str, entry_id: int, /, **options: Unpack[models.EditEntryOptions]) -> models.Entry:
        """Change the fields sent; an empty string clears one."""
        return cast(
            models.Entry,
            self._json(
                Request(
                    "PATCH",
                    path("/glossaries/{name}/entries/{entry_id}", name=name, entry_id=entry_id),
                    "json",
                    options,
                )
            ),
        )

    def remove_entry(self, name: str, entry_id: int, /, **options: Unpack[models.RemoveEntryOptions]) -> None:
        """Delete one entry."""
        self._send(
            Request(
                "DELETE", path("/glossaries/{name}/entries/{entry_id}", name=name, entry_id=entry_id), "json", options
            )
        )

    def import_glossary(
        self, name: str, file: File, /, **options: Unpack[models.ImportGlossaryOptions]
    ) -> models.Imported:
        """Add all of a file's entries, or none if it has a fault, and say what was left out."""
        return cast(
            models.Imported,
            self._json(Request("POST", path("/glossaries/{name}/import", name=name), "files", options, [file])),
        )

    def export_glossary(self, name: str, /, **options: Unpack[models.ExportGlossaryOptions]) -> bytes:
        """Download a glossary as TBX, as OmegaT's tab-separated text, or as CSV."""
        return self._send(Request("GET", path("/glossaries/{name}/export", name=name), "query", options)).content

    def health(self) -> models.Health:
        """Tell that this process is alive."""
        return cast(models.Health, self._json(Request("GET", "/health")))

    def ready(self) -> models.Readiness:
        """Tell whether this process can answer: 503 while the catalogue or the default language's model is missing."""
        return cast(models.Readiness, self._json(Request("GET", "/ready")))

    def metrics(self) -> str:
        """Give Prometheus metrics, summed over the workers."""
        return self._send(Request("GET", "/metrics")).text

    def access(self) -> models.Access:
        """Tell whether this caller may change corpora and glossaries."""
        return cast(models.Access, self._json(Request("GET", "/access")))

    def languages(self) -> models.Languages:
        """List the languages, each with its model and that model's state."""
        return cast(models.Languages, self._json(Request("GET", "/languages")))
