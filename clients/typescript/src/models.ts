// Generated from openapi.yaml by clients/generate. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ExtractOptions: {
            /** A text of up to 2 million characters, or several. */
            text?: string | string[];
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each item. */
            examples?: number;
            /** One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. Chunks have log-likelihood, frequency, mutual-information, scp, mutual-expectation. */
            measure?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N; a chain's, such as V-A-N; or one that `method=patterns` lists, such as N-Conj. May repeat. */
            type?: string | string[];
            /** Keep only the collocations that hold this word, in any form. */
            word?: string;
            /**
             * How collocations are found.
             * @enum {string}
             */
            method?: "syntax" | "chains" | "patterns" | "window" | "chunks";
            /** Content words, prepositions not counted: 2 by default. Of a chunk, all its words. */
            length?: number;
            /** Collocations to treat as one word, and to mark as `known`. May repeat. */
            known?: string | string[];
            /** A glossary whose phrases are `known`. */
            glossary?: string;
            /** Chunks: the most that one may have; 2 by default. */
            gaps?: number;
            /** Chunks: the score needed to be listed and to grow; by default the measure's. */
            cutoff?: number;
            /** Chunks: find them in each document apart; true by default, unless those are short. */
            by_document?: boolean;
            /** Chunks: keep those that a longer one holds and outscores. */
            subchunks?: boolean;
            /** Chunks to mark in the text instead of finding any; `_` is a gap. May repeat. */
            chunks?: string | string[];
            /** Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** The corpus to score with, or `none` for the text alone; by default the reference. */
            reference?: string;
            /** Several documents, named by their place from `0`. */
            texts?: string | string[];
        };
        Source: {
            corpus?: string;
            document?: string;
            /** Of the sentence in its document, in code points. */
            offset?: number;
            url?: string;
            title?: string;
            licence?: string;
            author?: string;
        };
        Example: {
            /** As it was sent. */
            text: string;
            /** Start and end of each word in `text`, in code points, in the order of the lemmas. */
            spans: number[][];
            source: components["schemas"]["Source"];
        };
        Collocation: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            frequency: number;
            score: number;
            examples: components["schemas"]["Example"][];
            /** Supplied by the caller or a glossary. */
            known?: boolean;
        };
        Pattern: {
            /** May be asked for as a `type`. */
            type: string;
            /** Outside the table of types. */
            induced: boolean;
            frequency: number;
            /** Different ones. */
            pairs: number;
            /** The share of its occurrences that are seen only once (Baayen's P). */
            productivity: number;
            /** The five best. */
            collocations: components["schemas"]["Collocation"][];
        };
        Mark: {
            chunk: string;
            document: string;
            /** Of its words, in the document. */
            spans: number[][];
        };
        Note: {
            name: string;
            note: string;
        };
        List: {
            collocations: components["schemas"]["Collocation"][];
            total: number;
            lang: string;
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            /** With `method=patterns`: most pairs first. */
            patterns?: components["schemas"]["Pattern"][];
            /** With `chunks`: each occurrence, in text order. */
            marks?: components["schemas"]["Mark"][];
            /** What was not read of a file. */
            notes?: components["schemas"]["Note"][];
        };
        ExtractFromFilesOptions: {
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each item. */
            examples?: number;
            /** One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. Chunks have log-likelihood, frequency, mutual-information, scp, mutual-expectation. */
            measure?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N; a chain's, such as V-A-N; or one that `method=patterns` lists, such as N-Conj. May repeat. */
            type?: string | string[];
            /** Keep only the collocations that hold this word, in any form. */
            word?: string;
            /**
             * How collocations are found.
             * @enum {string}
             */
            method?: "syntax" | "chains" | "patterns" | "window" | "chunks";
            /** Content words, prepositions not counted: 2 by default. Of a chunk, all its words. */
            length?: number;
            /** Collocations to treat as one word, and to mark as `known`. May repeat. */
            known?: string | string[];
            /** A glossary whose phrases are `known`. */
            glossary?: string;
            /** Chunks: the most that one may have; 2 by default. */
            gaps?: number;
            /** Chunks: the score needed to be listed and to grow; by default the measure's. */
            cutoff?: number;
            /** Chunks: find them in each document apart; true by default, unless those are short. */
            by_document?: boolean;
            /** Chunks: keep those that a longer one holds and outscores. */
            subchunks?: boolean;
            /** Chunks to mark in the text instead of finding any; `_` is a gap. May repeat. */
            chunks?: string | string[];
            /** Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** The corpus to score with, or `none` for the text alone; by default the reference. */
            reference?: string;
        };
        ExtractTextOptions: {
            /** Which side to take of a translation memory. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
        };
        FileText: {
            name: string;
            text: string;
            /** In the document; a long one comes in several parts. */
            start: number;
            /** Of a memory, by language. */
            translations: {
                [key: string]: string;
            };
        };
        FileTexts: {
            documents: components["schemas"]["FileText"][];
            /** What was not read of a file. */
            notes: components["schemas"]["Note"][];
        };
        ListCollocationsOptions: {
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each item. */
            examples?: number;
            /** One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. Chunks have log-likelihood, frequency, mutual-information, scp, mutual-expectation. */
            measure?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N; a chain's, such as V-A-N; or one that `method=patterns` lists, such as N-Conj. May repeat. */
            type?: string | string[];
            /** Keep only the collocations that hold this word, in any form. */
            word?: string;
            /**
             * How collocations are found.
             * @enum {string}
             */
            method?: "syntax" | "chains" | "patterns" | "window" | "chunks";
            /** Content words, prepositions not counted: 2 by default. Of a chunk, all its words. */
            length?: number;
            /** Collocations to treat as one word, and to mark as `known`. May repeat. */
            known?: string | string[];
            /** A glossary whose phrases are `known`. */
            glossary?: string;
            /** Chunks: the most that one may have; 2 by default. */
            gaps?: number;
            /** Chunks: the score needed to be listed and to grow; by default the measure's. */
            cutoff?: number;
            /** Chunks: find them in each document apart; true by default, unless those are short. */
            by_document?: boolean;
            /** Chunks: keep those that a longer one holds and outscores. */
            subchunks?: boolean;
            /** Chunks to mark in the text instead of finding any; `_` is a gap. May repeat. */
            chunks?: string | string[];
            /** By default the corpus's own; another gives its translations' side. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Also list A-N pairs like "many people"; implied by `word`. */
            determiners?: boolean;
        };
        StoredRanking: {
            collocations: components["schemas"]["Collocation"][];
            total: number;
            lang: string;
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            /** With `method=patterns`: most pairs first. */
            patterns?: components["schemas"]["Pattern"][];
            /** With `chunks`: each occurrence, in text order. */
            marks?: components["schemas"]["Mark"][];
            /** What was not read of a file. */
            notes?: components["schemas"]["Note"][];
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
        };
        CollocatesOptions: {
            /** May repeat; the filters and the page then apply to each word. */
            word: string | string[];
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Count in this corpus alone, without the language model. */
            corpus?: string;
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each item. */
            examples?: number;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /**
             * The reading to look up; by default the likeliest.
             * @enum {string}
             */
            pos?: "noun" | "verb" | "adjective" | "adverb";
            /** Where counts come from: `web`, `corpus` or `both`. */
            source?: string;
            /** Rank counted evidence alone, without the language model. One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. */
            measure?: string;
        };
        SourceReport: {
            word: string;
            /** A provider, a corpus or a language model. */
            name: string;
            /** @enum {string} */
            kind: "web" | "corpus" | "model";
            /** @enum {string} */
            status: "ok" | "partial" | "pending" | "failed" | "building";
            /** Snippets kept, a corpus's occurrences of the pairs, or the pairs predicted. */
            contexts: number;
            cached: boolean;
            error?: string;
            /** Of a language model that is being fetched, from 0 to 1. */
            progress?: number;
        };
        Collocate: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            /** The word looked up, as typed. */
            word: string;
            /** The other word. */
            collocate: string;
            /** False if only the language model gives it; it then has no count and no example. */
            attested: boolean;
            frequency: number;
            /** From 0 to 1 where the language model takes part, and otherwise the measure's. */
            score: number;
            examples: components["schemas"]["Example"][];
        };
        Word: {
            word: string;
            /** As looked up; null if nothing was found. */
            lemma: string | null;
            /**
             * The reading shown; null if all are shown together.
             * @enum {string|null}
             */
            pos: "noun" | "verb" | "adjective" | "adverb" | "preposition" | null;
            /** The lemma's other parts of speech. */
            other_pos: ("noun" | "verb" | "adjective" | "adverb" | "preposition")[];
            /** Other lemmas that the word may stand for: "see" for "saw". */
            other_lemmas: string[];
            /** For a word that is not known, or a phrase. */
            did_you_mean: string[];
            /** If nothing was found: why, and what to try. */
            hint: string | null;
            total: number;
        };
        Collocates: {
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            sources: components["schemas"]["SourceReport"][];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            collocations: components["schemas"]["Collocate"][];
            total: number;
            words: components["schemas"]["Word"][];
        };
        SketchOptions: {
            /** In any form or letter case. */
            word: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Count in this corpus alone, without the language model. */
            corpus?: string;
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Collocates in each relation. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each item. */
            examples?: number;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /**
             * The reading to look up; by default the likeliest.
             * @enum {string}
             */
            pos?: "noun" | "verb" | "adjective" | "adverb";
            /** Where counts come from: `web`, `corpus` or `both`. */
            source?: string;
            /** Rank counted evidence alone, without the language model. One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. */
            measure?: string;
        };
        Relation: {
            type: string;
            /**
             * Of the word in the type.
             * @enum {string}
             */
            place: "first" | "last";
            /** In plain words. */
            title: string;
            frequency: number;
            total: number;
            collocations: components["schemas"]["Collocate"][];
        };
        Sketch: {
            word: string;
            /** As looked up; null if nothing was found. */
            lemma: string | null;
            /**
             * The reading shown; null if all are shown together.
             * @enum {string|null}
             */
            pos: "noun" | "verb" | "adjective" | "adverb" | "preposition" | null;
            /** The lemma's other parts of speech. */
            other_pos: ("noun" | "verb" | "adjective" | "adverb" | "preposition")[];
            /** Other lemmas that the word may stand for: "see" for "saw". */
            other_lemmas: string[];
            /** For a word that is not known, or a phrase. */
            did_you_mean: string[];
            /** If nothing was found: why, and what to try. */
            hint: string | null;
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            sources: components["schemas"]["SourceReport"][];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            relations: components["schemas"]["Relation"][];
        };
        FillOptions: {
            /** A few words, with `?` for the one that is sought. */
            phrase: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Count in this corpus alone, without the language model. */
            corpus?: string;
            /** Items on this page. */
            limit?: number;
            /** Example sentences for each item. */
            examples?: number;
        };
        Filler: {
            /** Of the word that fills the gap. */
            lemma: string;
            /** With the gap filled. */
            phrase: string;
            /** False if only the language model gives it; it then has no count and no example. */
            attested: boolean;
            frequency: number;
            /** Its estimated share of all that fills the gap. */
            score: number;
            examples: components["schemas"]["Example"][];
        };
        Fillers: {
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            fillers: components["schemas"]["Filler"][];
            total: number;
            sources: components["schemas"]["SourceReport"][];
        };
        WebExamplesOptions: {
            /** The `phrase` of a result. It is sent to the search providers. */
            collocation: string;
            /** That result's type. */
            type: string;
            /** That result's lemmas. */
            lemmas: string | string[];
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Items on this page. */
            limit?: number;
        };
        WebExamples: {
            examples: components["schemas"]["Example"][];
            total: number;
            /** Empty if web search is off. */
            sources: components["schemas"]["SourceReport"][];
            lang: string;
        };
        CompleteOptions: {
            /** Letter case and accents are ignored. */
            prefix: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** Items on this page. */
            limit?: number;
        };
        Completion: {
            lemma: string;
            /** Occurrences of its pairs. */
            frequency: number;
        };
        Completions: {
            words: components["schemas"]["Completion"][];
            lang: string;
        };
        MakeDictionaryOptions: {
            /** The headwords, each in any form. */
            words: string | string[];
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Count in this corpus alone, without the language model. */
            corpus?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /**
             * The reading to look up; by default the likeliest.
             * @enum {string}
             */
            pos?: "noun" | "verb" | "adjective" | "adverb";
            /** Rank counted evidence alone, without the language model. One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. */
            measure?: string;
            /** Collocates in each relation. */
            limit?: number;
            /** Example sentences for each item. */
            examples?: number;
            /**
             * A row for each collocation, or a line for each word.
             * @enum {string}
             */
            file_format?: "csv" | "jsonl";
        };
        Skipped: {
            name: string;
            reason: string;
        };
        Job: {
            id: string;
            corpus: string;
            /**
             * `done` once queries see it.
             * @enum {string}
             */
            state: "queued" | "running" | "done" | "failed" | "cancelled";
            /** From 0 to 1. */
            progress: number;
            error: string | null;
            /** Documents. */
            added: number;
            /** In those documents. */
            words: number;
            /** Stored documents that gave way to new ones. */
            replaced: string[];
            skipped: components["schemas"]["Skipped"][];
            /** Files that found no translation or original. */
            unpaired: string[];
            /** Texts that went in under another name than they came with. */
            notes: components["schemas"]["Note"][];
        };
        ConcordanceOptions: {
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** Instead of a collocation, a word in any form. */
            word?: string;
            /** As typed: inflected, with or without articles. */
            collocation?: string;
            /** Those of a result, to name it exactly. */
            lemmas?: string | string[];
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /**
             * As in the `text`, or `best` examples first.
             * @enum {string}
             */
            order?: "text" | "best";
            /** Sentences to show before and after. */
            context?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
        };
        Line: {
            /** As it was sent. */
            text: string;
            /** Start and end of each word in `text`, in code points, in the order of the lemmas. */
            spans: number[][];
            source: components["schemas"]["Source"];
            before: string;
            after: string;
        };
        Concordance: {
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lines: components["schemas"]["Line"][];
            total: number;
            /** For a word that is not known, or a phrase. */
            did_you_mean: string[];
        };
        UsageOptions: {
            /** As typed: inflected, with or without articles. */
            collocation?: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** Those of a result, to name it exactly. */
            lemmas?: string | string[];
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** Example sentences for each item. */
            examples?: number;
        };
        Share: {
            /** `none` stands for the lack of one. */
            value: string;
            frequency: number;
            share: number;
        };
        Usage: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            frequency: number;
            score: number;
            examples: components["schemas"]["Example"][];
            /** Supplied by the caller or a glossary. */
            known?: boolean;
            /** A share; null without a verb. */
            passive: number | null;
            /** A share; null without a noun. */
            plural: number | null;
            articles: components["schemas"]["Share"][] | null;
            next_prepositions: components["schemas"]["Share"][];
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
        };
        SimilarOptions: {
            /** In any form or letter case. */
            word: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** By default the word's commonest. One of N, V, A, Adv. */
            word_class?: string;
            /** Items on this page. */
            limit?: number;
        };
        Neighbour: {
            lemma: string;
            /** From 0 to 1. */
            similarity: number;
            /** Collocates in common. */
            shared: number;
        };
        Similar: {
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lemma: string | null;
            word_class: string | null;
            other_classes: string[];
            similar: components["schemas"]["Neighbour"][];
            /** For a word that is not known, or a phrase. */
            did_you_mean: string[];
        };
        DifferenceOptions: {
            /** In any form or letter case. */
            word: string;
            /** The word to compare it with. */
            other: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** Collocates of each word in each relation. */
            limit?: number;
        };
        Contrast: {
            collocate: string;
            /** From -1, for `word` alone, to 1, for `other` alone. */
            preference: number;
            /** With `word`, and with `other`. */
            frequencies: number[];
            phrases: (string | null)[];
            lemmas: (string[] | null)[];
        };
        ContrastedRelation: {
            type: string;
            /**
             * Of the word in the type.
             * @enum {string}
             */
            place: "first" | "last";
            /** In plain words. */
            title: string;
            collocates: components["schemas"]["Contrast"][];
        };
        Difference: {
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lemmas: string[];
            relations: components["schemas"]["ContrastedRelation"][];
        };
        KeyCollocationsOptions: {
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each item. */
            examples?: number;
            /** The corpus to compare with; by default the rest of the reference. */
            against?: string;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** 100 favours common pairs, and 0.1 rare ones. */
            smoothing?: number;
        };
        KeyCollocation: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            frequency: number;
            score: number;
            examples: components["schemas"]["Example"][];
            /** Supplied by the caller or a glossary. */
            known?: boolean;
            reference_frequency: number;
        };
        KeyCollocations: {
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            collocations: components["schemas"]["KeyCollocation"][];
            total: number;
            against: string[];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
        };
        AlignOptions: {
            /** A text, or a list of its sentences. */
            source: string | string[];
            /** Its translation. */
            target: string | string[];
            /** Of the source; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Of the target; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to?: string;
            /** The two lists match item by item, as when you have mended the links. */
            paired?: boolean;
        };
        Link: {
            /** Sentence numbers, from 0. */
            source: number[];
            /** Empty if nothing translates them. */
            target: number[];
            /** Roughly the probability that the link is exactly right. */
            score: number;
            /** Has both sides, and is fit to serve as evidence. */
            sure: boolean;
        };
        Sentence: {
            /** In code points of the text as it was sent. */
            start: number;
            end: number;
            text: string;
        };
        Alignment: {
            /** Every sentence once, in order. */
            links: components["schemas"]["Link"][];
            /** False if the texts are no translations of each other. */
            parallel: boolean;
            /** Says so when they are not. */
            message?: string;
            /** If the source came as a text. */
            source_sentences?: components["schemas"]["Sentence"][];
            /** If the target came as a text. */
            target_sentences?: components["schemas"]["Sentence"][];
            /** Of the source, if it came as a text. */
            lang?: string;
            /** Of the target, if it came as a text. */
            to?: string;
        };
        ExportMemoryOptions: {
            /** The language to translate into. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to: string;
            /** The source language; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
        };
        TranslateOptions: {
            /** As typed: inflected or not, a pair, a chain or a word. */
            collocation: string;
            /** The language to translate into. One of en, fr, es, it, de, pt, nl; or any other, by its tag or name, which only glossaries can answer. */
            to: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** The one glossary to use; by default all. */
            glossary?: string;
            /** The most translations to give for a collocation. */
            renderings?: number;
            /** Example sentences for each translation. */
            examples?: number;
            /** Occurrences to read, spread over all of them. */
            contexts?: number;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** One corpus; by default all that have both languages, your own first. */
            corpus?: string;
        };
        BilingualExample: {
            /** As it was sent. */
            text: string;
            /** Start and end of each word in `text`, in code points, in the order of the lemmas. */
            spans: number[][];
            source: components["schemas"]["Source"];
            /** What `text` translates. */
            original: components["schemas"]["Example"];
        };
        Rendering: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            /** Among the contexts read. */
            frequency: number;
            /** Of the contexts read, from 0 to 1. */
            share: number;
            /** The frequency, each context weighted by how clear it is. */
            score: number;
            /** Roughly the probability that it is a right translation. */
            confidence: number;
            /** In a glossary. */
            approved: boolean;
            glossary?: string;
            /**
             * The glossary's.
             * @enum {string}
             */
            status?: "preferred" | "admitted" | "forbidden";
            /** The glossary's. */
            note?: string;
            examples: components["schemas"]["BilingualExample"][];
        };
        Understood: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            frequency: number;
        };
        TranslationSource: {
            /** A corpus, `text` or `tatoeba`. */
            name: string;
            /** `corpus`, `text` or `web`. */
            kind: string;
            /** `ok` or `failed`. */
            status: string;
            /** Aligned occurrences that it has. */
            contexts: number;
            error?: string;
        };
        Translation: {
            /** Best first; empty when nothing is sure. */
            translations: components["schemas"]["Rendering"][];
            /** Occurrences read. */
            contexts: number;
            /** As it was found. */
            collocation: components["schemas"]["Understood"] | null;
            /** Aligned sentences to go by, when no translation is found. */
            examples: components["schemas"]["BilingualExample"][];
            sources: components["schemas"]["TranslationSource"][];
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lang: string;
            to: string;
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            /** Why there is no translation. */
            message?: string;
        };
        TranslatePostedOptions: {
            /** As typed: inflected or not, a pair, a chain or a word. */
            collocation: string;
            /** A text, or a list of its sentences. */
            source: string | string[];
            /** Its translation. */
            target: string | string[];
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** The one glossary to use; by default all. */
            glossary?: string;
            /** The most translations to give for a collocation. */
            renderings?: number;
            /** Example sentences for each translation. */
            examples?: number;
            /** Occurrences to read, spread over all of them. */
            contexts?: number;
            /** Of the source; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Of the target; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to?: string;
        };
        TranslateSegmentOptions: {
            /** Up to 10,000 characters. */
            text: string;
            /** The language to translate into. One of en, fr, es, it, de, pt, nl; or any other, by its tag or name, which only glossaries can answer. */
            to: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** The one glossary to use; by default all. */
            glossary?: string;
            /** The most translations to give for a collocation. */
            renderings?: number;
            /** Example sentences for each translation. */
            examples?: number;
            /** Occurrences to read, spread over all of them. */
            contexts?: number;
            /** Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** One corpus; by default all that have both languages, your own first. */
            corpus?: string;
            /** Its translation, to be checked. */
            target?: string;
        };
        SegmentCollocation: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            /** The spans of each, in the segment. */
            occurrences: number[][][];
            /** Best first; empty when nothing is sure. */
            translations: components["schemas"]["Rendering"][];
            /** Occurrences read. */
            contexts: number;
            /** The glossary that has it as an entry. */
            glossary?: string;
            /** The translations that its entries forbid. */
            forbidden?: string[];
        };
        Issue: {
            /**
             * An approved term is `missing`, one is `forbidden`, or the `wording` is unusual.
             * @enum {string}
             */
            kind: "missing" | "forbidden" | "wording";
            /** The missing or forbidden term as it is cited, or the unusual pair. */
            phrase: string;
            /** The term that it translates, if any. */
            source_phrase: string;
            message: string;
            /** The words of `text` that it concerns, in code points. */
            source_spans: number[][];
            /** Those of `target`; none for a missing term. */
            target_spans: number[][];
            /** What to write, best first. */
            suggestions: string[];
            glossary?: string;
            /** The entry's. */
            note?: string;
        };
        Segment: {
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lang: string;
            to: string;
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            /** Entries, and collocations with a known translation, in the text's order. */
            collocations: components["schemas"]["SegmentCollocation"][];
            /** With `target`, what is amiss in it. */
            issues?: components["schemas"]["Issue"][];
        };
        BilingualConcordanceOptions: {
            /** As typed: inflected or not, a pair, a chain or a word. */
            collocation: string;
            /** The language to translate into. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to: string;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** One corpus; by default all that have both languages, your own first. */
            corpus?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
        };
        BilingualLine: {
            /** As it was sent. */
            text: string;
            /** Start and end of each word in `text`, in code points, in the order of the lemmas. */
            spans: number[][];
            source: components["schemas"]["Source"];
            /** What `text` translates. */
            original: components["schemas"]["Example"];
            /** What `spans` mark, if anything is sure. */
            rendering: string | null;
        };
        BilingualConcordance: {
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lang: string;
            to: string;
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            lines: components["schemas"]["BilingualLine"][];
            total: number;
        };
        BilingualListOptions: {
            /** The language to translate into. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to: string;
            /** Leave out what is less frequent than this. */
            min_frequency?: number;
            /** Leave out what is more frequent than this. */
            max_frequency?: number;
            /** Leave out what scores lower than this. */
            min_score?: number;
            /** Leave out what scores higher than this. */
            max_score?: number;
            /** Rank 1 is the best collocation that passes the other filters. */
            min_rank?: number;
            /** Leave out what ranks after this. */
            max_rank?: number;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** Example sentences for each translation. */
            examples?: number;
            /** One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. */
            measure?: string;
            /** The source language; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /** The one glossary to use; by default all. */
            glossary?: string;
            /** The most translations to give for a collocation. */
            renderings?: number;
        };
        TranslatedCollocation: {
            /** In the type's order. */
            lemmas: string[];
            /** The parts, in order. */
            type: string;
            /** The usual wording. */
            phrase: string;
            /** The word that keeps its plain meaning. */
            base: string;
            frequency: number;
            score: number;
            examples: components["schemas"]["Example"][];
            /** Supplied by the caller or a glossary. */
            known?: boolean;
            /** Best first; empty when nothing is sure. */
            translations: components["schemas"]["Rendering"][];
            /** Occurrences read. */
            contexts: number;
        };
        BilingualList: {
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            lang: string;
            to: string;
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            collocations: components["schemas"]["TranslatedCollocation"][];
            total: number;
        };
        ListTermsOptions: {
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Give each term's translations into this language. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to?: string;
            /** The corpus to compare with; by default the starters. */
            against?: string;
            /** The one glossary to use; by default all. */
            glossary?: string;
            /**
             * Keep this kind only.
             * @enum {string}
             */
            kind?: "noun" | "name" | "adjective" | "verb";
            /** Keep the terms that hold this, case and accents aside. */
            q?: string;
            /** Example sentences for each term. */
            examples?: number;
        };
        UsualWord: {
            word: string;
            /** With the term. */
            frequency: number;
        };
        Term: {
            /** As a glossary would cite it. */
            term: string;
            /** @enum {string} */
            kind: "noun" | "name" | "adjective" | "verb";
            /** As written, the commonest first. */
            forms: string[];
            /** If the text explains one. */
            acronym?: string;
            /** What the acronym stands for. */
            long_form?: string;
            /** Of all the forms together. */
            frequency: number;
            /** From 0 to 1. */
            score: number;
            examples: components["schemas"]["Example"][];
            /** Those that take the term as their object. */
            verbs: components["schemas"]["UsualWord"][];
            /** Those that describe it. */
            adjectives: components["schemas"]["UsualWord"][];
            /** Best first; empty without `to`, or when nothing is sure. */
            translations: components["schemas"]["Rendering"][];
            /** A glossary has it. */
            accepted: boolean;
        };
        TermList: {
            terms: components["schemas"]["Term"][];
            total: number;
            /** The number of terms that were rejected, and so are left out. */
            rejected: number;
            /** The corpora that it was compared with. */
            against: string[];
            lang: string;
            to: string | null;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
        };
        AcceptTermOptions: {
            /** As it is listed, or in one of its forms. */
            term: string;
            /** It is created if there is none of this name. */
            glossary: string;
            /** The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** The language of the translation; by default the glossary's. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to?: string;
            /** By default the best that the corpus has. It may be empty. */
            translation?: string;
        };
        Entry: {
            id: number;
            /** In the glossary's `lang`. */
            phrase: string;
            /** In the glossary's `to`. */
            translation: string;
            /** The phrase's type, such as V-O. */
            type: string;
            /** Free text. */
            note: string;
            /** A sentence that uses the phrase. */
            example: string;
            /** Where the example comes from. */
            source: string;
            /**
             * Of the translation, or of the phrase if it has none. A new entry is `admitted`.
             * @enum {string}
             */
            status: "preferred" | "admitted" | "forbidden";
        };
        RejectTermOptions: {
            /** As it is listed, or in one of its forms. */
            term: string;
            /** The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
        };
        ListRejectedTermsOptions: {
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
            /** The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
        };
        RejectedTerms: {
            /** The newest first. */
            terms: string[];
            total: number;
        };
        RestoreTermOptions: {
            /** As it is listed, or in one of its forms. */
            term: string;
            /** The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
        };
        CheckOptions: {
            /** Up to 2 million characters. */
            text?: string;
            /** Several texts of one language, in place of `text`. */
            texts?: string | string[];
            /** Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** The floor for matches. The default suits the language model. */
            min_confidence?: number;
            /** Answer after this long with the matches that are ready. */
            seconds?: number;
        };
        Edit: {
            /** In code points of the text as it was sent. */
            start: number;
            end: number;
            /** To put in place of that span. */
            text: string;
        };
        Suggestion: {
            /** The new word, inflected to fit; empty where a word is to go. */
            replacement: string;
            /** The whole change in text order, with any article or particle that it affects. */
            edits: components["schemas"]["Edit"][];
            /** The collocation that it makes. */
            phrase: string;
            /** False if only the language model gives it. */
            attested: boolean;
            /** Of that collocation in the reference. */
            frequency: number;
            /** From the reference; null unless it is attested. */
            example: components["schemas"]["Example"] | null;
        };
        Match: {
            /** In code points of the text as it was sent. */
            start: number;
            end: number;
            /** The text from `start` to `end`. */
            word: string;
            /** Of the unusual pair. */
            type: string;
            /** That pair in words. */
            phrase: string;
            /** Of that pair in the reference. */
            frequency: number;
            /** The chance that the word is a slip, from 0 to 1. */
            confidence: number;
            message: string;
            /** Its start and end. */
            sentence: number[];
            /** Best first; at least one. */
            suggestions: components["schemas"]["Suggestion"][];
            /** With `texts`, which of them it is in, counted from 0. */
            document?: number;
        };
        CheckReport: {
            lang: string;
            /** The model that was asked; null if the answer is from counts alone. */
            language_model: string | null;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            /** In text order. */
            matches: components["schemas"]["Match"][];
            /** Sentences that there was no time for. Send the text again to have the rest. */
            unchecked: number;
            /** The reference's size. With 0 and no language model, nothing can match. */
            reference_words: number;
        };
        AlternativesOptions: {
            /** Up to 2 million characters. */
            text: string;
            /** Of the cursor, in code points: in a word or at either end. */
            offset: number;
            /** Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** The most to give. */
            limit?: number;
        };
        Alternatives: {
            /** In code points of the text as it was sent. */
            start: number;
            end: number;
            /** The text from `start` to `end`. */
            word: string;
            lang: string;
            /** The model that was asked; null if the answer is from counts alone. */
            language_model: string | null;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
            /** Best first. None for a word that is in no pair, or for no word. */
            alternatives: components["schemas"]["Suggestion"][];
        };
        CheckForEditorOptions: {
            /** The text to check. */
            text?: string;
            /** Instead, JSON with `text`, or with an `annotation` of text and markup. */
            data?: string;
            /** A tag from `/v2/languages`, or `auto`. */
            language: string;
            /** `picky` also gives matches that are less sure. */
            level?: string;
            /** What the text translates, to check its terms against the glossaries. */
            srctext?: string;
            /** The language of `srctext`; detected when left out. */
            motherTongue?: string;
        };
        CheckForEditorByQueryOptions: {
            /** The text to check. */
            text?: string;
            /** Instead, JSON with `text`, or with an `annotation` of text and markup. */
            data?: string;
            /** A tag from `/v2/languages`, or `auto`. */
            language: string;
            /** `picky` also gives matches that are less sure. */
            level?: string;
            /** What the text translates, to check its terms against the glossaries. */
            srctext?: string;
            /** The language of `srctext`; detected when left out. */
            motherTongue?: string;
        };
        ExercisesOptions: {
            /** Practise this word's collocations. */
            word?: string;
            /** Practise this glossary instead of a word. */
            glossary?: string;
            /** Or the collocations of this text, in its own sentences. */
            text?: string;
            /** By default the glossary's or the corpus's own, or detected in the text. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** A stored corpus; by default the reference. */
            corpus?: string;
            /** Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat. */
            type?: string | string[];
            /**
             * The reading of `word`; by default its commonest.
             * @enum {string}
             */
            pos?: "noun" | "verb" | "adjective" | "adverb" | "preposition";
            /**
             * Gap-fill, or multiple choice.
             * @enum {string}
             */
            kind?: "gap" | "choice";
            /**
             * Keep this level only.
             * @enum {string}
             */
            level?: "easy" | "medium" | "hard";
            /** The options to choose from, the answer included. */
            choices?: number;
            /** The most exercises to make. */
            limit?: number;
            /** The same seed gives the same exercises. */
            seed?: number;
        };
        Exercise: {
            /** The sentence up to the gap. */
            before: string;
            /** What the sentence has in the gap. */
            answer: string;
            /** The rest of the sentence. */
            after: string;
            /** The answer, then for gap-fill the likeliest other words that are right. */
            accepted: string[];
            /** The first letter, and a mark for each other one. */
            hint: string;
            /** For `choice`: the answer and wrong words, shuffled. */
            choices?: string[];
            /** The collocation practised. */
            phrase: string;
            lemmas: string[];
            type: string;
            /** In the reference. */
            frequency: number;
            /** @enum {string} */
            level: "easy" | "medium" | "hard";
            /** False if the sentence is a pattern that the language model filled. */
            attested: boolean;
            /** Whether the sentence is one clause of the source's. */
            shortened: boolean;
            source: components["schemas"]["Source"];
        };
        ExerciseSet: {
            /** Easiest first. Fewer than `limit` if the evidence allows no more. */
            exercises: components["schemas"]["Exercise"][];
            /** If there are fewer than `limit`, or no language model judged them: why, and what to do. */
            shortfall?: string;
            /** Near spellings of a `word` that gave nothing. */
            did_you_mean: string[];
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
            /** The version, model, rules, measure and corpora behind this. */
            signature: string;
        };
        MarkAnswerOptions: {
            /** The exercise's sentence up to the gap. */
            before?: string;
            /** What the sentence has in the gap. */
            answer: string;
            /** The rest of the sentence. */
            after?: string;
            /** What the learner typed. */
            given: string;
            /** The set's language; by default detected in the sentence. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
        };
        Marking: {
            /**
             * `unsure` if the word is unusual there, or no language model is ready to judge.
             * @enum {string}
             */
            verdict: "right" | "unsure" | "wrong";
            lang: string;
            /** Corpora and models that are not ready yet; ask again later. */
            building: string[];
        };
        ListCorporaOptions: {
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
        };
        Statistics: {
            characters: number;
            sentences: number;
            words: number;
            pairs: number;
        };
        Corpus: {
            name: string;
            lang: string;
            starter: boolean;
            /** Whether read keys and anonymous callers see it, and get answers from it. */
            shared: boolean;
            revision: number;
            building: boolean;
            documents: number;
            words: number;
            languages: {
                [key: string]: components["schemas"]["Statistics"];
            };
        };
        Corpora: {
            corpora: components["schemas"]["Corpus"][];
            total: number;
        };
        CreateCorpusOptions: {
            /** Up to 64 letters, digits, dots, hyphens and underscores. */
            name: string;
            /** Of its originals; by default the server's. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Whether read keys and anonymous callers see it, and get answers from it. */
            shared?: boolean;
        };
        ChangeCorpusOptions: {
            /** Whether read keys and anonymous callers see it, and get answers from it. */
            shared: boolean;
        };
        ListDocumentsOptions: {
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
        };
        Document: {
            name: string;
            /** Equal for equal texts. */
            digest: string;
            words: number;
            languages: string[];
        };
        Documents: {
            documents: components["schemas"]["Document"][];
            total: number;
        };
        NamedDocumentBody: {
            /** If another text has it, a number is added. */
            name: string;
            /** Paragraphs are set apart by blank lines. */
            text: string;
            /** By language. */
            translations?: {
                [key: string]: string;
            } | null;
        };
        AddDocumentsOptions: {
            /** Each with a name, a text and any translations. */
            documents: components["schemas"]["NamedDocumentBody"][];
            /** A stored document gives way to any text of its name. By default it does so only to a revision. */
            replace?: boolean;
        };
        AddDocumentsFromFilesOptions: {
            /** The languages of the translations among the files. May repeat. */
            to?: string | string[];
            /** How names pair up: a pattern with one * for each language. */
            rule?: string;
            /** Line n of a translation translates line n of its original. */
            line_aligned?: boolean;
            /** A stored document gives way to any text of its name. By default it does so only to a revision. */
            replace?: boolean;
        };
        GetDocumentOptions: {
            /** By default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang?: string;
            /** Also give the sentences' translations into this language. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            to?: string;
            /** In code points. */
            start?: number;
            /** The most code points to give. */
            length?: number;
        };
        TranslatedStretch: {
            /** In code points of the whole document. */
            start: number;
            end: number;
            /** The translation. */
            text: string;
        };
        Excerpt: {
            name: string;
            /** Equal for equal texts. */
            digest: string;
            words: number;
            languages: string[];
            lang: string;
            text: string;
            start: number;
            /** In the whole document. */
            characters: number;
            /** With `to`, those of the sentences that are linked. */
            translations: components["schemas"]["TranslatedStretch"][];
        };
        ReplaceDocumentOptions: {
            /** Paragraphs are set apart by blank lines. */
            text: string;
            /** By language. */
            translations?: {
                [key: string]: string;
            } | null;
        };
        ListJobsOptions: {
            /** Only this corpus's jobs. */
            corpus?: string;
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
        };
        Jobs: {
            /** Newest first. */
            jobs: components["schemas"]["Job"][];
            total: number;
        };
        CreateGlossaryOptions: {
            /** Letters, digits, spaces and `-_.`. */
            name: string;
            /** Language of the phrases. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`. */
            lang: string;
            /** Language of the translations, if any. Any language, as a BCP 47 tag or by its English name. */
            to?: string | null;
            /** Whether read keys and anonymous callers see it, and get answers from it. */
            shared?: boolean;
        };
        Glossary: {
            name: string;
            /** Language of the phrases. */
            lang: string;
            /** Language of the translations, if any. */
            to: string | null;
            /** Whether read keys and anonymous callers see it, and get answers from it. */
            shared: boolean;
            /** The number of entries. */
            entries: number;
        };
        ListGlossariesOptions: {
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
        };
        Glossaries: {
            glossaries: components["schemas"]["Glossary"][];
            total: number;
        };
        UpdateGlossaryOptions: {
            /** Whether read keys and anonymous callers see it, and get answers from it. */
            shared?: boolean;
            /** Language of the translations. It can be changed, or emptied, until an entry has one. Any language, as a BCP 47 tag or by its English name. */
            to?: string;
        };
        SearchEntriesOptions: {
            /** Words to find in the phrase, translation or note, case and accents aside. */
            q?: string;
            /** Keep this type only, such as V-O. */
            type?: string;
            /**
             * Keep this status only.
             * @enum {string}
             */
            status?: "preferred" | "admitted" | "forbidden";
            /** Items on this page. */
            limit?: number;
            /** Items to skip. */
            offset?: number;
        };
        Entries: {
            entries: components["schemas"]["Entry"][];
            total: number;
        };
        AddEntryOptions: {
            /** In the glossary's `lang`. */
            phrase: string;
            /** In the glossary's `to`. */
            translation?: string;
            /** The phrase's type, such as V-O. */
            type?: string;
            /** Free text. */
            note?: string;
            /** A sentence that uses the phrase. */
            example?: string;
            /** Where the example comes from. */
            source?: string;
            /**
             * Of the translation, or of the phrase if it has none. A new entry is `admitted`.
             * @enum {string}
             */
            status?: "preferred" | "admitted" | "forbidden";
        };
        EditEntryOptions: {
            /** The phrase's type, such as V-O. */
            type?: string;
            /** Free text. */
            note?: string;
            /** A sentence that uses the phrase. */
            example?: string;
            /** Where the example comes from. */
            source?: string;
            /**
             * Of the translation, or of the phrase if it has none. A new entry is `admitted`.
             * @enum {string}
             */
            status?: "preferred" | "admitted" | "forbidden";
            /** In the glossary's `lang`. */
            phrase?: string;
            /** In the glossary's `to`. */
            translation?: string;
            /** Fields as you last read them. If one has changed since, the reply is a 409 with its present value. */
            expected?: {
                [key: string]: string;
            };
        };
        RemoveEntryOptions: {
            /** Fields as you last read them. If one has changed since, the reply is a 409 with its present value. */
            expected?: {
                [key: string]: string;
            };
        };
        ImportGlossaryOptions: {
            /** The glossary's second language, if it has none and the file does not tell which. Any language, as a BCP 47 tag or by its English name. */
            to?: string;
        };
        Place: {
            line: number;
            text: string;
        };
        Omission: {
            /** @enum {string} */
            kind: "sheet" | "row" | "column" | "language" | "concept" | "term" | "field";
            name: string;
            reason: string;
            count: number;
            places: components["schemas"]["Place"][];
        };
        Imported: {
            added: number;
            /** Entries that were there already. */
            duplicates: number;
            /** Stored entries that gained a translation, a status or another field. */
            completed?: number;
            /** The second language, if the glossary has just gained it. */
            to?: string;
            /** How what the file leaves open was read, in sentences. */
            guesses?: string[];
            /** What was not imported, and how often. Each has its first 1,000 places, or three if it has a `name`: a column's heading, a language's tag or a field's name. */
            left_out?: components["schemas"]["Omission"][];
        };
        ExportGlossaryOptions: {
            /** One of tbx, tsv, csv, xlsx. */
            format?: string;
        };
        Health: {
            /** Always `ok`. */
            status: string;
            version: string;
        };
        Readiness: {
            status: string;
            /** The store in use: `redis` or `disk`. */
            cache: string | null;
        };
        Access: {
            /** False for a read key and an anonymous caller, who see only what is shared. */
            may_write: boolean;
        };
        Samples: {
            nouns: string[];
            phrase: string;
            rivals: string[];
        };
        Language: {
            model: string;
            version: string | null;
            licence: string | null;
            /** @enum {string} */
            state: "loaded" | "installed" | "on demand" | "not installed";
            /** @enum {string|null} */
            engine: "fast" | "spacy" | null;
            code: string;
            name: string;
            /** Words and a phrase to try, and two near-synonyms to compare. */
            samples: components["schemas"]["Samples"];
        };
        Languages: {
            /** Each has no `engine` until its model has been tried. */
            languages: components["schemas"]["Language"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type ExtractOptions = components['schemas']['ExtractOptions'];
export type Source = components['schemas']['Source'];
export type Example = components['schemas']['Example'];
export type Collocation = components['schemas']['Collocation'];
export type Pattern = components['schemas']['Pattern'];
export type Mark = components['schemas']['Mark'];
export type Note = components['schemas']['Note'];
export type List = components['schemas']['List'];
export type ExtractFromFilesOptions = components['schemas']['ExtractFromFilesOptions'];
export type ExtractTextOptions = components['schemas']['ExtractTextOptions'];
export type FileText = components['schemas']['FileText'];
export type FileTexts = components['schemas']['FileTexts'];
export type ListCollocationsOptions = components['schemas']['ListCollocationsOptions'];
export type StoredRanking = components['schemas']['StoredRanking'];
export type CollocatesOptions = components['schemas']['CollocatesOptions'];
export type SourceReport = components['schemas']['SourceReport'];
export type Collocate = components['schemas']['Collocate'];
export type Word = components['schemas']['Word'];
export type Collocates = components['schemas']['Collocates'];
export type SketchOptions = components['schemas']['SketchOptions'];
export type Relation = components['schemas']['Relation'];
export type Sketch = components['schemas']['Sketch'];
export type FillOptions = components['schemas']['FillOptions'];
export type Filler = components['schemas']['Filler'];
export type Fillers = components['schemas']['Fillers'];
export type WebExamplesOptions = components['schemas']['WebExamplesOptions'];
export type WebExamples = components['schemas']['WebExamples'];
export type CompleteOptions = components['schemas']['CompleteOptions'];
export type Completion = components['schemas']['Completion'];
export type Completions = components['schemas']['Completions'];
export type MakeDictionaryOptions = components['schemas']['MakeDictionaryOptions'];
export type Skipped = components['schemas']['Skipped'];
export type Job = components['schemas']['Job'];
export type ConcordanceOptions = components['schemas']['ConcordanceOptions'];
export type Line = components['schemas']['Line'];
export type Concordance = components['schemas']['Concordance'];
export type UsageOptions = components['schemas']['UsageOptions'];
export type Share = components['schemas']['Share'];
export type Usage = components['schemas']['Usage'];
export type SimilarOptions = components['schemas']['SimilarOptions'];
export type Neighbour = components['schemas']['Neighbour'];
export type Similar = components['schemas']['Similar'];
export type DifferenceOptions = components['schemas']['DifferenceOptions'];
export type Contrast = components['schemas']['Contrast'];
export type ContrastedRelation = components['schemas']['ContrastedRelation'];
export type Difference = components['schemas']['Difference'];
export type KeyCollocationsOptions = components['schemas']['KeyCollocationsOptions'];
export type KeyCollocation = components['schemas']['KeyCollocation'];
export type KeyCollocations = components['schemas']['KeyCollocations'];
export type AlignOptions = components['schemas']['AlignOptions'];
export type Link = components['schemas']['Link'];
export type Sentence = components['schemas']['Sentence'];
export type Alignment = components['schemas']['Alignment'];
export type ExportMemoryOptions = components['schemas']['ExportMemoryOptions'];
export type TranslateOptions = components['schemas']['TranslateOptions'];
export type BilingualExample = components['schemas']['BilingualExample'];
export type Rendering = components['schemas']['Rendering'];
export type Understood = components['schemas']['Understood'];
export type TranslationSource = components['schemas']['TranslationSource'];
export type Translation = components['schemas']['Translation'];
export type TranslatePostedOptions = components['schemas']['TranslatePostedOptions'];
export type TranslateSegmentOptions = components['schemas']['TranslateSegmentOptions'];
export type SegmentCollocation = components['schemas']['SegmentCollocation'];
export type Issue = components['schemas']['Issue'];
export type Segment = components['schemas']['Segment'];
export type BilingualConcordanceOptions = components['schemas']['BilingualConcordanceOptions'];
export type BilingualLine = components['schemas']['BilingualLine'];
export type BilingualConcordance = components['schemas']['BilingualConcordance'];
export type BilingualListOptions = components['schemas']['BilingualListOptions'];
export type TranslatedCollocation = components['schemas']['TranslatedCollocation'];
export type BilingualList = components['schemas']['BilingualList'];
export type ListTermsOptions = components['schemas']['ListTermsOptions'];
export type UsualWord = components['schemas']['UsualWord'];
export type Term = components['schemas']['Term'];
export type TermList = components['schemas']['TermList'];
export type AcceptTermOptions = components['schemas']['AcceptTermOptions'];
export type Entry = components['schemas']['Entry'];
export type RejectTermOptions = components['schemas']['RejectTermOptions'];
export type ListRejectedTermsOptions = components['schemas']['ListRejectedTermsOptions'];
export type RejectedTerms = components['schemas']['RejectedTerms'];
export type RestoreTermOptions = components['schemas']['RestoreTermOptions'];
export type CheckOptions = components['schemas']['CheckOptions'];
export type Edit = components['schemas']['Edit'];
export type Suggestion = components['schemas']['Suggestion'];
export type Match = components['schemas']['Match'];
export type CheckReport = components['schemas']['CheckReport'];
export type AlternativesOptions = components['schemas']['AlternativesOptions'];
export type Alternatives = components['schemas']['Alternatives'];
export type CheckForEditorOptions = components['schemas']['CheckForEditorOptions'];
export type CheckForEditorByQueryOptions = components['schemas']['CheckForEditorByQueryOptions'];
export type ExercisesOptions = components['schemas']['ExercisesOptions'];
export type Exercise = components['schemas']['Exercise'];
export type ExerciseSet = components['schemas']['ExerciseSet'];
export type MarkAnswerOptions = components['schemas']['MarkAnswerOptions'];
export type Marking = components['schemas']['Marking'];
export type ListCorporaOptions = components['schemas']['ListCorporaOptions'];
export type Statistics = components['schemas']['Statistics'];
export type Corpus = components['schemas']['Corpus'];
export type Corpora = components['schemas']['Corpora'];
export type CreateCorpusOptions = components['schemas']['CreateCorpusOptions'];
export type ChangeCorpusOptions = components['schemas']['ChangeCorpusOptions'];
export type ListDocumentsOptions = components['schemas']['ListDocumentsOptions'];
export type Document = components['schemas']['Document'];
export type Documents = components['schemas']['Documents'];
export type NamedDocumentBody = components['schemas']['NamedDocumentBody'];
export type AddDocumentsOptions = components['schemas']['AddDocumentsOptions'];
export type AddDocumentsFromFilesOptions = components['schemas']['AddDocumentsFromFilesOptions'];
export type GetDocumentOptions = components['schemas']['GetDocumentOptions'];
export type TranslatedStretch = components['schemas']['TranslatedStretch'];
export type Excerpt = components['schemas']['Excerpt'];
export type ReplaceDocumentOptions = components['schemas']['ReplaceDocumentOptions'];
export type ListJobsOptions = components['schemas']['ListJobsOptions'];
export type Jobs = components['schemas']['Jobs'];
export type CreateGlossaryOptions = components['schemas']['CreateGlossaryOptions'];
export type Glossary = components['schemas']['Glossary'];
export type ListGlossariesOptions = components['schemas']['ListGlossariesOptions'];
export type Glossaries = components['schemas']['Glossaries'];
export type UpdateGlossaryOptions = components['schemas']['UpdateGlossaryOptions'];
export type SearchEntriesOptions = components['schemas']['SearchEntriesOptions'];
export type Entries = components['schemas']['Entries'];
export type AddEntryOptions = components['schemas']['AddEntryOptions'];
export type EditEntryOptions = components['schemas']['EditEntryOptions'];
export type RemoveEntryOptions = components['schemas']['RemoveEntryOptions'];
export type ImportGlossaryOptions = components['schemas']['ImportGlossaryOptions'];
export type Place = components['schemas']['Place'];
export type Omission = components['schemas']['Omission'];
export type Imported = components['schemas']['Imported'];
export type ExportGlossaryOptions = components['schemas']['ExportGlossaryOptions'];
export type Health = components['schemas']['Health'];
export type Readiness = components['schemas']['Readiness'];
export type Access = components['schemas']['Access'];
export type Samples = components['schemas']['Samples'];
export type Language = components['schemas']['Language'];
export type Languages = components['schemas']['Languages'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
