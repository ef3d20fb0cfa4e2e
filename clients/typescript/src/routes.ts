// Generated from openapi.yaml by clients/generate. Do not edit.
import type * as models from "./models.js";
import { type CallOptions, type PageOptions, Transport, path } from "./transport.js";

/** A method for each route. */
export class Routes extends Transport {
  /** Extract and rank the collocations of a text. */
  async extract(options: models.ExtractOptions = {}, call?: CallOptions): Promise<models.List> {
    return this.send({ verb: "POST", route: "/extract", encoding: "json", options }, "json", call);
  }

  /** Extract and rank the collocations of a text. As a file's content. */
  async extractAs(format: "csv" | "jsonl", options: models.ExtractOptions = {}, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "POST", route: "/extract", encoding: "json", options: { ...options, format } }, "file", call);
  }

  /** Extract and rank the collocations of a text. One by one, over all pages. */
  iterExtract(options: models.ExtractOptions = {}, call?: PageOptions): AsyncGenerator<models.Collocation> {
    return this.items({ verb: "POST", route: "/extract", encoding: "json", options }, "collocations", call);
  }

  /** Extract and rank the collocations of a text. */
  async extractFromFiles(files: Iterable<File>, options: models.ExtractFromFilesOptions = {}, call?: CallOptions): Promise<models.List> {
    return this.send({ verb: "POST", route: "/extract", encoding: "files", files, options }, "json", call);
  }

  /** Extract and rank the collocations of a text. As a file's content. */
  async extractFromFilesAs(files: Iterable<File>, format: "csv" | "jsonl", options: models.ExtractFromFilesOptions = {}, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "POST", route: "/extract", encoding: "files", files, options: { ...options, format } }, "file", call);
  }

  /** Read the text of some files, which the offsets of `/extract` point into. */
  async extractText(files: Iterable<File>, options: models.ExtractTextOptions = {}, call?: CallOptions): Promise<models.FileTexts> {
    return this.send({ verb: "POST", route: "/extract/text", encoding: "files", files, options }, "json", call);
  }

  /** Rank the collocations of a stored corpus. */
  async listCollocations(name: string, options: models.ListCollocationsOptions = {}, call?: CallOptions): Promise<models.StoredRanking> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/collocations`, options }, "json", call);
  }

  /** Rank the collocations of a stored corpus. As a file's content. */
  async listCollocationsAs(name: string, format: "csv" | "jsonl", options: models.ListCollocationsOptions = {}, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/collocations`, options: { ...options, format } }, "file", call);
  }

  /** Rank the collocations of a stored corpus. One by one, over all pages. */
  iterCollocations(name: string, options: models.ListCollocationsOptions = {}, call?: PageOptions): AsyncGenerator<models.Collocation> {
    return this.items({ verb: "GET", route: path`/corpora/${name}/collocations`, options }, "collocations", call);
  }

  /** Rank a word's collocates. */
  async collocates(options: models.CollocatesOptions, call?: CallOptions): Promise<models.Collocates> {
    return this.send({ verb: "GET", route: "/collocates", options }, "json", call);
  }

  /** Rank a word's collocates. One by one, over all pages. */
  iterCollocates(options: models.CollocatesOptions, call?: PageOptions): AsyncGenerator<models.Collocate> {
    return this.items({ verb: "GET", route: "/collocates", options }, "collocations", call);
  }

  /** Give all of a word's relations, each with its best collocates. */
  async sketch(options: models.SketchOptions, call?: CallOptions): Promise<models.Sketch> {
    return this.send({ verb: "GET", route: "/sketch", options }, "json", call);
  }

  /** Find the words that fill the gap in a phrase. */
  async fill(options: models.FillOptions, call?: CallOptions): Promise<models.Fillers> {
    return this.send({ verb: "GET", route: "/fill", options }, "json", call);
  }

  /** Search the web for sentences with one collocation, such as a predicted one. */
  async webExamples(options: models.WebExamplesOptions, call?: CallOptions): Promise<models.WebExamples> {
    return this.send({ verb: "GET", route: "/web-examples", options }, "json", call);
  }

  /** Complete a typed prefix from the stored corpora. */
  async complete(options: models.CompleteOptions, call?: CallOptions): Promise<models.Completions> {
    return this.send({ verb: "GET", route: "/complete", options }, "json", call);
  }

  /** Start a job that makes a collocation dictionary for a list of words. */
  async makeDictionary(options: models.MakeDictionaryOptions, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "POST", route: "/dictionaries", encoding: "json", options }, "json", call);
  }

  /** Download the dictionary that a job has made. */
  async getDictionary(jobId: string, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "GET", route: path`/dictionaries/${jobId}` }, "file", call);
  }

  /** List the sentences that hold a word or a collocation. */
  async concordance(options: models.ConcordanceOptions = {}, call?: CallOptions): Promise<models.Concordance> {
    return this.send({ verb: "GET", route: "/concordance", options }, "json", call);
  }

  /** List the sentences that hold a word or a collocation. One by one, over all pages. */
  iterConcordance(options: models.ConcordanceOptions = {}, call?: PageOptions): AsyncGenerator<models.Line> {
    return this.items({ verb: "GET", route: "/concordance", options }, "lines", call);
  }

  /** Tell how often a collocation is passive or plural, and which articles and prepositions it takes. */
  async usage(options: models.UsageOptions = {}, call?: CallOptions): Promise<models.Usage> {
    return this.send({ verb: "GET", route: "/usage", options }, "json", call);
  }

  /** List the words that share most of a word's collocates. */
  async similar(options: models.SimilarOptions, call?: CallOptions): Promise<models.Similar> {
    return this.send({ verb: "GET", route: "/similar", options }, "json", call);
  }

  /** Compare two words' collocates, relation by relation. */
  async difference(options: models.DifferenceOptions, call?: CallOptions): Promise<models.Difference> {
    return this.send({ verb: "GET", route: "/difference", options }, "json", call);
  }

  /** Rank the collocations that set one corpus apart from another. */
  async keyCollocations(name: string, options: models.KeyCollocationsOptions = {}, call?: CallOptions): Promise<models.KeyCollocations> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/key-collocations`, options }, "json", call);
  }

  /** Rank the collocations that set one corpus apart from another. One by one, over all pages. */
  iterKeyCollocations(name: string, options: models.KeyCollocationsOptions = {}, call?: PageOptions): AsyncGenerator<models.KeyCollocation> {
    return this.items({ verb: "GET", route: path`/corpora/${name}/key-collocations`, options }, "collocations", call);
  }

  /** Link the sentences of a text to those of its translation. */
  async align(options: models.AlignOptions, call?: CallOptions): Promise<models.Alignment> {
    return this.send({ verb: "POST", route: "/align", encoding: "json", options }, "json", call);
  }

  /** Link the sentences of a text to those of its translation. As a file's content. */
  async alignAs(format: "tmx", options: models.AlignOptions, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "POST", route: "/align", encoding: "json", options: { ...options, format } }, "file", call);
  }

  /** Export a corpus's sure links between two languages as TMX. */
  async exportMemory(name: string, options: models.ExportMemoryOptions, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/memory`, options }, "file", call);
  }

  /** Translate a collocation from the stored corpora and glossaries. */
  async translate(options: models.TranslateOptions, call?: CallOptions): Promise<models.Translation> {
    return this.send({ verb: "GET", route: "/translate", options }, "json", call);
  }

  /** Translate a collocation from a posted text and its translation. */
  async translatePosted(options: models.TranslatePostedOptions, call?: CallOptions): Promise<models.Translation> {
    return this.send({ verb: "POST", route: "/translate", encoding: "json", options }, "json", call);
  }

  /** Give the translations of a segment's terms and collocations, and check its `target`. */
  async translateSegment(options: models.TranslateSegmentOptions, call?: CallOptions): Promise<models.Segment> {
    return this.send({ verb: "POST", route: "/translate/segment", encoding: "json", options }, "json", call);
  }

  /** List a collocation's sentences beside their translations. */
  async bilingualConcordance(options: models.BilingualConcordanceOptions, call?: CallOptions): Promise<models.BilingualConcordance> {
    return this.send({ verb: "GET", route: "/translate/concordance", options }, "json", call);
  }

  /** List a collocation's sentences beside their translations. One by one, over all pages. */
  iterBilingualConcordance(options: models.BilingualConcordanceOptions, call?: PageOptions): AsyncGenerator<models.BilingualLine> {
    return this.items({ verb: "GET", route: "/translate/concordance", options }, "lines", call);
  }

  /** List a corpus's best collocations with their translations. */
  async bilingualList(name: string, options: models.BilingualListOptions, call?: CallOptions): Promise<models.BilingualList> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/translations`, options }, "json", call);
  }

  /** List a corpus's best collocations with their translations. As a file's content. */
  async bilingualListAs(name: string, format: "csv", options: models.BilingualListOptions, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/translations`, options: { ...options, format } }, "file", call);
  }

  /** List a corpus's best collocations with their translations. One by one, over all pages. */
  iterBilingualList(name: string, options: models.BilingualListOptions, call?: PageOptions): AsyncGenerator<models.TranslatedCollocation> {
    return this.items({ verb: "GET", route: path`/corpora/${name}/translations`, options }, "collocations", call);
  }

  /** List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives. */
  async listTerms(name: string, options: models.ListTermsOptions = {}, call?: CallOptions): Promise<models.TermList> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/terms`, options }, "json", call);
  }

  /** List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives. As a file's content. */
  async listTermsAs(name: string, format: "csv", options: models.ListTermsOptions = {}, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/terms`, options: { ...options, format } }, "file", call);
  }

  /** List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives. One by one, over all pages. */
  iterTerms(name: string, options: models.ListTermsOptions = {}, call?: PageOptions): AsyncGenerator<models.Term> {
    return this.items({ verb: "GET", route: path`/corpora/${name}/terms`, options }, "terms", call);
  }

  /** Add a term to a glossary, with its translation and its best example. */
  async acceptTerm(name: string, options: models.AcceptTermOptions, call?: CallOptions): Promise<models.Entry> {
    return this.send({ verb: "POST", route: path`/corpora/${name}/terms/accepted`, encoding: "json", options }, "json", call);
  }

  /** Keep a term out of the corpus's list. */
  async rejectTerm(name: string, options: models.RejectTermOptions, call?: CallOptions): Promise<void> {
    return this.send({ verb: "POST", route: path`/corpora/${name}/terms/rejected`, encoding: "json", options }, "nothing", call);
  }

  /** List the terms that were rejected. */
  async listRejectedTerms(name: string, options: models.ListRejectedTermsOptions = {}, call?: CallOptions): Promise<models.RejectedTerms> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/terms/rejected`, options }, "json", call);
  }

  /** Take a rejection back. */
  async restoreTerm(name: string, { term, lang, ...call }: models.RestoreTermOptions & CallOptions): Promise<void> {
    return this.send({ verb: "DELETE", route: path`/corpora/${name}/terms/rejected`, options: { term, lang } }, "nothing", call);
  }

  /** Flag the words that do not go with their neighbours. */
  async check(options: models.CheckOptions = {}, call?: CallOptions): Promise<models.CheckReport> {
    return this.send({ verb: "POST", route: "/check", encoding: "json", options }, "json", call);
  }

  /** Offer other words for the one under the cursor. */
  async alternatives(options: models.AlternativesOptions, call?: CallOptions): Promise<models.Alternatives> {
    return this.send({ verb: "POST", route: "/alternatives", encoding: "json", options }, "json", call);
  }

  /** Check a text as LanguageTool does. Parameters that are not used here are ignored. */
  async checkForEditor(options: models.CheckForEditorOptions, call?: CallOptions): Promise<unknown> {
    return this.send({ verb: "POST", route: "/v2/check", encoding: "form", options }, "json", call);
  }

  /** The same with a query string, which a proxy may log: prefer POST. */
  async checkForEditorByQuery(options: models.CheckForEditorByQueryOptions, call?: CallOptions): Promise<unknown> {
    return this.send({ verb: "GET", route: "/v2/check", options }, "json", call);
  }

  /** List the languages that can be checked, the upstream server's among them. */
  async editorLanguages(call?: CallOptions): Promise<unknown> {
    return this.send({ verb: "GET", route: "/v2/languages" }, "json", call);
  }

  /** Make gap-fill or multiple-choice exercises for a word, a glossary or a text. */
  async exercises(options: models.ExercisesOptions = {}, call?: CallOptions): Promise<models.ExerciseSet> {
    return this.send({ verb: "POST", route: "/exercises", encoding: "json", options }, "json", call);
  }

  /** Make gap-fill or multiple-choice exercises for a word, a glossary or a text. As a file's content. */
  async exercisesAs(format: "apkg" | "anki", options: models.ExercisesOptions = {}, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "POST", route: "/exercises", encoding: "json", options: { ...options, format } }, "file", call);
  }

  /** Judge a typed answer in the exercise's sentence. */
  async markAnswer(options: models.MarkAnswerOptions, call?: CallOptions): Promise<models.Marking> {
    return this.send({ verb: "POST", route: "/exercises/mark", encoding: "json", options }, "json", call);
  }

  /** List the corpora, your own first. */
  async listCorpora(options: models.ListCorporaOptions = {}, call?: CallOptions): Promise<models.Corpora> {
    return this.send({ verb: "GET", route: "/corpora", options }, "json", call);
  }

  /** List the corpora, your own first. One by one, over all pages. */
  iterCorpora(options: models.ListCorporaOptions = {}, call?: PageOptions): AsyncGenerator<models.Corpus> {
    return this.items({ verb: "GET", route: "/corpora", options }, "corpora", call);
  }

  /** Create an empty corpus. */
  async createCorpus(options: models.CreateCorpusOptions, call?: CallOptions): Promise<models.Corpus> {
    return this.send({ verb: "POST", route: "/corpora", encoding: "json", options }, "json", call);
  }

  /** Show a corpus's size and state. */
  async getCorpus(name: string, call?: CallOptions): Promise<models.Corpus> {
    return this.send({ verb: "GET", route: path`/corpora/${name}` }, "json", call);
  }

  /** Share a corpus, or stop sharing it. */
  async changeCorpus(name: string, options: models.ChangeCorpusOptions, call?: CallOptions): Promise<models.Corpus> {
    return this.send({ verb: "PATCH", route: path`/corpora/${name}`, encoding: "json", options }, "json", call);
  }

  /** Delete a corpus, cancelling its jobs. */
  async deleteCorpus(name: string, call?: CallOptions): Promise<void> {
    return this.send({ verb: "DELETE", route: path`/corpora/${name}` }, "nothing", call);
  }

  /** List a corpus's documents. */
  async listDocuments(name: string, options: models.ListDocumentsOptions = {}, call?: CallOptions): Promise<models.Documents> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/documents`, options }, "json", call);
  }

  /** List a corpus's documents. One by one, over all pages. */
  iterDocuments(name: string, options: models.ListDocumentsOptions = {}, call?: PageOptions): AsyncGenerator<models.Document> {
    return this.items({ verb: "GET", route: path`/corpora/${name}/documents`, options }, "documents", call);
  }

  /** Add documents, as JSON or as files. */
  async addDocuments(name: string, options: models.AddDocumentsOptions, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "POST", route: path`/corpora/${name}/documents`, encoding: "json", options }, "json", call);
  }

  /** Add documents, as JSON or as files. */
  async addDocumentsFromFiles(name: string, files: Iterable<File>, options: models.AddDocumentsFromFilesOptions = {}, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "POST", route: path`/corpora/${name}/documents`, encoding: "files", files, options }, "json", call);
  }

  /** Give a stretch of a document's text. */
  async getDocument(name: string, document: string, options: models.GetDocumentOptions = {}, call?: CallOptions): Promise<models.Excerpt> {
    return this.send({ verb: "GET", route: path`/corpora/${name}/documents/${document}`, options }, "json", call);
  }

  /** Replace a document's text, and any translations that come with it. */
  async replaceDocument(name: string, document: string, options: models.ReplaceDocumentOptions, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "PUT", route: path`/corpora/${name}/documents/${document}`, encoding: "json", options }, "json", call);
  }

  /** Remove a document. */
  async removeDocument(name: string, document: string, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "DELETE", route: path`/corpora/${name}/documents/${document}` }, "json", call);
  }

  /** Parse again whatever today's models have not parsed. */
  async rebuildCorpus(name: string, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "POST", route: path`/corpora/${name}/rebuild` }, "json", call);
  }

  /** List jobs. */
  async listJobs(options: models.ListJobsOptions = {}, call?: CallOptions): Promise<models.Jobs> {
    return this.send({ verb: "GET", route: "/jobs", options }, "json", call);
  }

  /** List jobs. One by one, over all pages. */
  iterJobs(options: models.ListJobsOptions = {}, call?: PageOptions): AsyncGenerator<models.Job> {
    return this.items({ verb: "GET", route: "/jobs", options }, "jobs", call);
  }

  /** Show a job's progress, or what it did. */
  async getJob(jobId: string, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "GET", route: path`/jobs/${jobId}` }, "json", call);
  }

  /** Cancel a job, leaving its corpus as it was. */
  async cancelJob(jobId: string, call?: CallOptions): Promise<models.Job> {
    return this.send({ verb: "DELETE", route: path`/jobs/${jobId}` }, "json", call);
  }

  /** Create an empty glossary, in one language or two. */
  async createGlossary(options: models.CreateGlossaryOptions, call?: CallOptions): Promise<models.Glossary> {
    return this.send({ verb: "POST", route: "/glossaries", encoding: "json", options }, "json", call);
  }

  /** List the glossaries. */
  async listGlossaries(options: models.ListGlossariesOptions = {}, call?: CallOptions): Promise<models.Glossaries> {
    return this.send({ verb: "GET", route: "/glossaries", options }, "json", call);
  }

  /** List the glossaries. One by one, over all pages. */
  iterGlossaries(options: models.ListGlossariesOptions = {}, call?: PageOptions): AsyncGenerator<models.Glossary> {
    return this.items({ verb: "GET", route: "/glossaries", options }, "glossaries", call);
  }

  /** Give a glossary's languages and size. */
  async describeGlossary(name: string, call?: CallOptions): Promise<models.Glossary> {
    return this.send({ verb: "GET", route: path`/glossaries/${name}` }, "json", call);
  }

  /** Share a glossary, make it private, or give it a second language. */
  async updateGlossary(name: string, options: models.UpdateGlossaryOptions = {}, call?: CallOptions): Promise<models.Glossary> {
    return this.send({ verb: "PATCH", route: path`/glossaries/${name}`, encoding: "json", options }, "json", call);
  }

  /** Delete a glossary with its entries. */
  async deleteGlossary(name: string, call?: CallOptions): Promise<void> {
    return this.send({ verb: "DELETE", route: path`/glossaries/${name}` }, "nothing", call);
  }

  /** List or search a glossary's entries, oldest first. */
  async searchEntries(name: string, options: models.SearchEntriesOptions = {}, call?: CallOptions): Promise<models.Entries> {
    return this.send({ verb: "GET", route: path`/glossaries/${name}/entries`, options }, "json", call);
  }

  /** List or search a glossary's entries, oldest first. One by one, over all pages. */
  iterSearchEntries(name: string, options: models.SearchEntriesOptions = {}, call?: PageOptions): AsyncGenerator<models.Entry> {
    return this.items({ verb: "GET", route: path`/glossaries/${name}/entries`, options }, "entries", call);
  }

  /** Approve a collocation, with or without a translation. */
  async addEntry(name: string, options: models.AddEntryOptions, call?: CallOptions): Promise<models.Entry> {
    return this.send({ verb: "POST", route: path`/glossaries/${name}/entries`, encoding: "json", options }, "json", call);
  }

  /** Give one entry. */
  async getEntry(name: string, entryId: number, call?: CallOptions): Promise<models.Entry> {
    return this.send({ verb: "GET", route: path`/glossaries/${name}/entries/${entryId}` }, "json", call);
  }

  /** Change the fields sent; an empty string clears one. */
  async editEntry(name: string, entryId: number, options: models.EditEntryOptions = {}, call?: CallOptions): Promise<models.Entry> {
    return this.send({ verb: "PATCH", route: path`/glossaries/${name}/entries/${entryId}`, encoding: "json", options }, "json", call);
  }

  /** Delete one entry. */
  async removeEntry(name: string, entryId: number, { expected, ...call }: models.RemoveEntryOptions & CallOptions = {}): Promise<void> {
    return this.send({ verb: "DELETE", route: path`/glossaries/${name}/entries/${entryId}`, encoding: "json", options: { expected } }, "nothing", call);
  }

  /** Add all of a file's entries, or none if it has a fault, and say what was left out. */
  async importGlossary(name: string, file: File, options: models.ImportGlossaryOptions = {}, call?: CallOptions): Promise<models.Imported> {
    return this.send({ verb: "POST", route: path`/glossaries/${name}/import`, encoding: "files", files: [file], options }, "json", call);
  }

  /** Download a glossary as TBX, as OmegaT's tab-separated text, or as CSV. */
  async exportGlossary(name: string, options: models.ExportGlossaryOptions = {}, call?: CallOptions): Promise<Blob> {
    return this.send({ verb: "GET", route: path`/glossaries/${name}/export`, options }, "file", call);
  }

  /** Tell that this process is alive. */
  async health(call?: CallOptions): Promise<models.Health> {
    return this.send({ verb: "GET", route: "/health" }, "json", call);
  }

  /** Tell whether this process can answer: 503 while the catalogue or the default language's model is missing. */
  async ready(call?: CallOptions): Promise<models.Readiness> {
    return this.send({ verb: "GET", route: "/ready" }, "json", call);
  }

  /** Give Prometheus metrics, summed over the workers. */
  async metrics(call?: CallOptions): Promise<string> {
    return this.send({ verb: "GET", route: "/metrics" }, "text", call);
  }

  /** Tell whether this caller may change corpora and glossaries. */
  async access(call?: CallOptions): Promise<models.Access> {
    return this.send({ verb: "GET", route: "/access" }, "json", call);
  }

  /** List the languages, each with its model and that model's state. */
  async languages(call?: CallOptions): Promise<models.Languages> {
    return this.send({ verb: "GET", route: "/languages" }, "json", call);
  }
}
