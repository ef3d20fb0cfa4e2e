openapi: 3.1.0
info:
  description: Which words go together. Offsets count Unicode code points in the text as it was sent. Unknown parameters are
    refused. In JSON, a lone item may stand for a list of one.
  license: {name: MIT, identifier: MIT}
  title: Collocant
  version: 0.1.0
security:
- {}
- key: []
- key_header: []
tags:
- {name: extract, description: Ranked lists of posted text and of stored corpora}
- {name: collocates, description: 'A word''s collocates, from the model, corpora and the web'}
- {name: profiles, description: What stored text tells of a word or a collocation}
- {name: align, description: Sentence alignment and translation memories}
- {name: translate, description: How another language says a collocation}
- {name: terms, description: The words and phrases that belong to a corpus's subject}
- {name: check, description: 'Unusual word choices in a text, and what to write instead'}
- {name: languagetool, description: 'LanguageTool''s protocol, for editors'}
- {name: exercises, description: 'Exercises for learners, from real sentences'}
- {name: corpora, description: Stored corpora and their documents}
- {name: jobs, description: Background jobs}
- {name: glossaries, description: Approved collocations and translations}
- {name: status, description: The state of the service}
paths:
  /extract:
    post:
      operationId: extract
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/List'}
            text/csv:
              schema: {type: string}
            application/jsonl:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Extract and rank the collocations of a text.
      tags: [extract]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExtractRequest'}
            example:
              text: The role that schools play is vital.
              type: [V-O]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ExtractUpload'}
  /extract/text:
    post:
      operationId: extract_text
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FileTexts'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Read the text of some files, which the offsets of `/extract` point into.
      tags: [extract]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/FileTextsRequest'}
  /corpora/{name}/collocations:
    get:
      operationId: list_collocations
      parameters:
      - in: query
        name: min_frequency
        description: Leave out what is less frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: max_frequency
        description: Leave out what is more frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: min_score
        description: Leave out what scores lower than this.
        schema: {type: number}
        required: false
      - in: query
        name: max_score
        description: Leave out what scores higher than this.
        schema: {type: number}
        required: false
      - in: query
        name: min_rank
        description: Rank 1 is the best collocation that passes the other filters.
        schema: {type: integer, default: 1, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: max_rank
        description: Leave out what ranks after this.
        schema: {type: integer, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: examples
        description: Example sentences for each item.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      - in: query
        name: measure
        description: One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information,
          odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. Chunks have log-likelihood,
          frequency, mutual-information, scp, mutual-expectation.
        schema:
          type: string
          default: log-likelihood
          examples: [log-likelihood]
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N; a chain''s,
          such as V-A-N; or one that `method=patterns` lists, such as N-Conj. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: word
        description: Keep only the collocations that hold this word, in any form.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [role]
        required: false
      - in: query
        name: method
        description: How collocations are found.
        schema:
          type: string
          default: syntax
          enum: [syntax, chains, patterns, window, chunks]
        required: false
      - in: query
        name: length
        description: 'Content words, prepositions not counted: 2 by default. Of a chunk, all its words.'
        schema: {type: integer, minimum: 2, maximum: 5}
        required: false
      - in: query
        name: known
        description: Collocations to treat as one word, and to mark as `known`. May repeat.
        schema:
          type: array
          examples:
          - [take place]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        required: false
        explode: true
        style: form
      - in: query
        name: glossary
        description: A glossary whose phrases are `known`.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [house-style]
        required: false
      - in: query
        name: gaps
        description: 'Chunks: the most that one may have; 2 by default.'
        schema: {type: integer, minimum: 0, maximum: 2}
        required: false
      - in: query
        name: cutoff
        description: 'Chunks: the score needed to be listed and to grow; by default the measure''s.'
        schema: {type: number}
        required: false
      - in: query
        name: by_document
        description: 'Chunks: find them in each document apart; true by default, unless those are short.'
        schema: {type: boolean}
        required: false
      - in: query
        name: subchunks
        description: 'Chunks: keep those that a longer one holds and outscores.'
        schema: {type: boolean}
        required: false
      - in: query
        name: chunks
        description: Chunks to mark in the text instead of finding any; `_` is a gap. May repeat.
        schema:
          type: array
          examples:
          - [as _ as possible]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        required: false
        explode: true
        style: form
      - in: query
        name: lang
        description: By default the corpus's own; another gives its translations' side. One of en, fr, es, it, de, pt, nl,
          also written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: determiners
        description: Also list A-N pairs like "many people"; implied by `word`.
        schema: {type: boolean, default: false}
        required: false
      - in: query
        name: format
        description: Anything but `json` gives a file.
        schema:
          type: string
          default: json
          enum: [json, csv, jsonl]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StoredRanking'}
            text/csv:
              schema: {type: string}
            application/jsonl:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Rank the collocations of a stored corpus.
      tags: [extract]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /collocates:
    get:
      operationId: collocates
      parameters:
      - in: query
        name: word
        description: May repeat; the filters and the page then apply to each word.
        schema:
          type: array
          minItems: 1
          examples:
          - [argument]
          items:
            type: string
            maxLength: 200
            pattern: ^[^\x00-\x08\x0e-\x1f]*$
            description: In any form or letter case.
            examples: [argument]
        required: true
        explode: true
        style: form
        example: [argument]
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: Count in this corpus alone, without the language model.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: min_frequency
        description: Leave out what is less frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: max_frequency
        description: Leave out what is more frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: min_score
        description: Leave out what scores lower than this.
        schema: {type: number}
        required: false
      - in: query
        name: max_score
        description: Leave out what scores higher than this.
        schema: {type: number}
        required: false
      - in: query
        name: min_rank
        description: Rank 1 is the best collocation that passes the other filters.
        schema: {type: integer, default: 1, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: max_rank
        description: Leave out what ranks after this.
        schema: {type: integer, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 20, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: examples
        description: Example sentences for each item.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: pos
        description: The reading to look up; by default the likeliest.
        schema:
          type: string
          enum: [noun, verb, adjective, adverb]
        required: false
      - in: query
        name: source
        description: 'Where counts come from: `web`, `corpus` or `both`.'
        schema: {type: string, default: both}
        required: false
      - in: query
        name: measure
        description: Rank counted evidence alone, without the language model. One of log-likelihood, chi-square, dice, frequency,
          geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency,
          relative-risk, saliency, t-score, z-score.
        schema: {type: string}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Collocates'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Rank a word's collocates.
      tags: [collocates]
  /sketch:
    get:
      operationId: sketch
      parameters:
      - in: query
        name: word
        description: In any form or letter case.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [argument]
        required: true
        example: argument
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: Count in this corpus alone, without the language model.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: min_frequency
        description: Leave out what is less frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: max_frequency
        description: Leave out what is more frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: min_score
        description: Leave out what scores lower than this.
        schema: {type: number}
        required: false
      - in: query
        name: max_score
        description: Leave out what scores higher than this.
        schema: {type: number}
        required: false
      - in: query
        name: min_rank
        description: Rank 1 is the best collocation that passes the other filters.
        schema: {type: integer, default: 1, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: max_rank
        description: Leave out what ranks after this.
        schema: {type: integer, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: limit
        description: Collocates in each relation.
        schema: {type: integer, default: 10, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: examples
        description: Example sentences for each item.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: pos
        description: The reading to look up; by default the likeliest.
        schema:
          type: string
          enum: [noun, verb, adjective, adverb]
        required: false
      - in: query
        name: source
        description: 'Where counts come from: `web`, `corpus` or `both`.'
        schema: {type: string, default: both}
        required: false
      - in: query
        name: measure
        description: Rank counted evidence alone, without the language model. One of log-likelihood, chi-square, dice, frequency,
          geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling, relative-frequency,
          relative-risk, saliency, t-score, z-score.
        schema: {type: string}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Sketch'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Give all of a word's relations, each with its best collocates.
      tags: [collocates]
  /fill:
    get:
      operationId: fill
      parameters:
      - in: query
        name: phrase
        description: A few words, with `?` for the one that is sought.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: ['? a decision']
        required: true
        example: '? a decision'
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: Count in this corpus alone, without the language model.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 20, minimum: 0}
        required: false
      - in: query
        name: examples
        description: Example sentences for each item.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Fillers'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Find the words that fill the gap in a phrase.
      tags: [collocates]
  /web-examples:
    get:
      operationId: web_examples
      parameters:
      - in: query
        name: collocation
        description: The `phrase` of a result. It is sent to the search providers.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [sit an exam]
        required: true
        example: sit an exam
      - in: query
        name: type
        description: That result's type.
        schema:
          type: string
          examples: [V-O]
        required: true
        example: V-O
      - in: query
        name: lemmas
        description: That result's lemmas.
        schema:
          type: array
          minItems: 2
          examples:
          - [sit, exam]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        required: true
        explode: true
        style: form
        example: [sit, exam]
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 8, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebExamples'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Search the web for sentences with one collocation, such as a predicted one.
      tags: [collocates]
  /complete:
    get:
      operationId: complete
      parameters:
      - in: query
        name: prefix
        description: Letter case and accents are ignored.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [argu]
        required: true
        example: argu
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: A stored corpus; by default the reference.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 10, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Completions'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Complete a typed prefix from the stored corpora.
      tags: [collocates]
  /dictionaries:
    post:
      operationId: make_dictionary
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
          headers:
            Location:
              description: The job's route.
              schema: {type: string}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DictionaryRequest'}
            example:
              words: [argument, rain]
      summary: Start a job that makes a collocation dictionary for a list of words.
      tags: [collocates]
  /dictionaries/{job_id}:
    get:
      operationId: get_dictionary
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema: {type: string}
            application/jsonl:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Download the dictionary that a job has made.
      tags: [collocates]
    parameters:
    - in: path
      name: job_id
      required: true
      schema: {type: string, minLength: 1}
      description: The `id` of the job that made it.
      example: 5f0c2a9e41b74d63a1c07e5b92d4f380
  /concordance:
    get:
      operationId: concordance
      parameters:
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: A stored corpus; by default the reference.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: word
        description: Instead of a collocation, a word in any form.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [argument]
        required: false
      - in: query
        name: collocation
        description: 'As typed: inflected, with or without articles.'
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [played a role]
        required: false
      - in: query
        name: lemmas
        description: Those of a result, to name it exactly.
        schema:
          type: array
          examples:
          - [play, role]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        required: false
        explode: true
        style: form
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: order
        description: As in the `text`, or `best` examples first.
        schema:
          type: string
          default: text
          enum: [text, best]
        required: false
      - in: query
        name: context
        description: Sentences to show before and after.
        schema: {type: integer, default: 1, minimum: 0, maximum: 10}
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 50, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Concordance'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List the sentences that hold a word or a collocation.
      tags: [profiles]
  /usage:
    get:
      operationId: usage
      parameters:
      - in: query
        name: collocation
        description: 'As typed: inflected, with or without articles.'
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [played a role]
        required: false
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: A stored corpus; by default the reference.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: lemmas
        description: Those of a result, to name it exactly.
        schema:
          type: array
          examples:
          - [play, role]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        required: false
        explode: true
        style: form
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: examples
        description: Example sentences for each item.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Usage'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Tell how often a collocation is passive or plural, and which articles and prepositions it takes.
      tags: [profiles]
  /similar:
    get:
      operationId: similar
      parameters:
      - in: query
        name: word
        description: In any form or letter case.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [argument]
        required: true
        example: argument
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: A stored corpus; by default the reference.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: word_class
        description: By default the word's commonest. One of N, V, A, Adv.
        schema: {type: string}
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 20, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Similar'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List the words that share most of a word's collocates.
      tags: [profiles]
  /difference:
    get:
      operationId: difference
      parameters:
      - in: query
        name: word
        description: In any form or letter case.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [strong]
        required: true
        example: strong
      - in: query
        name: other
        description: The word to compare it with.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [powerful]
        required: true
        example: powerful
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: A stored corpus; by default the reference.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: limit
        description: Collocates of each word in each relation.
        schema: {type: integer, default: 8, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Difference'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Compare two words' collocates, relation by relation.
      tags: [profiles]
  /corpora/{name}/key-collocations:
    get:
      operationId: key_collocations
      parameters:
      - in: query
        name: min_frequency
        description: Leave out what is less frequent than this.
        schema: {type: integer, default: 2, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: max_frequency
        description: Leave out what is more frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: min_score
        description: Leave out what scores lower than this.
        schema: {type: number}
        required: false
      - in: query
        name: max_score
        description: Leave out what scores higher than this.
        schema: {type: number}
        required: false
      - in: query
        name: min_rank
        description: Rank 1 is the best collocation that passes the other filters.
        schema: {type: integer, default: 1, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: max_rank
        description: Leave out what ranks after this.
        schema: {type: integer, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: examples
        description: Example sentences for each item.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      - in: query
        name: against
        description: The corpus to compare with; by default the rest of the reference.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: smoothing
        description: 100 favours common pairs, and 0.1 rare ones.
        schema: {type: number, default: 1.0, minimum: 0.001, maximum: 1000000.0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeyCollocations'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Rank the collocations that set one corpus apart from another.
      tags: [profiles]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /align:
    post:
      operationId: align
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Alignment'}
            application/x-tmx+xml:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AlignRequest'}
            example: {source: Schools play a vital role. We reached an agreement., target: Les écoles jouent un rôle vital.
                Nous sommes parvenus à un accord.}
      summary: Link the sentences of a text to those of its translation.
      tags: [align]
  /corpora/{name}/memory:
    get:
      operationId: export_memory
      parameters:
      - in: query
        name: to
        description: The language to translate into. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [fr]
        required: true
        example: fr
      - in: query
        name: lang
        description: The source language; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as
          in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/x-tmx+xml:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Export a corpus's sure links between two languages as TMX.
      tags: [align]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /translate:
    get:
      operationId: translate
      parameters:
      - in: query
        name: collocation
        description: 'As typed: inflected or not, a pair, a chain or a word.'
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [played a role]
        required: true
        example: played a role
      - in: query
        name: to
        description: The language to translate into. One of en, fr, es, it, de, pt, nl; or any other, by its tag or name,
          which only glossaries can answer.
        schema:
          type: string
          examples: [fr]
        required: true
        example: fr
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: glossary
        description: The one glossary to use; by default all.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [legal]
        required: false
      - in: query
        name: renderings
        description: The most translations to give for a collocation.
        schema: {type: integer, default: 5, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: examples
        description: Example sentences for each translation.
        schema: {type: integer, default: 2, minimum: 0}
        required: false
      - in: query
        name: contexts
        description: Occurrences to read, spread over all of them.
        schema: {type: integer, default: 50, minimum: 1, maximum: 5000}
        required: false
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: One corpus; by default all that have both languages, your own first.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Translation'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Translate a collocation from the stored corpora and glossaries.
      tags: [translate]
    post:
      operationId: translate_posted
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Translation'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PostedTranslateRequest'}
            example: {collocation: played a role, source: Schools play a vital role. We reached an agreement., target: Les
                écoles jouent un rôle vital. Nous sommes parvenus à un accord.}
      summary: Translate a collocation from a posted text and its translation.
      tags: [translate]
  /translate/segment:
    post:
      operationId: translate_segment
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Segment'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SegmentRequest'}
            example: {text: We reached a deal., to: fr}
      summary: Give the translations of a segment's terms and collocations, and check its `target`.
      tags: [translate]
  /translate/concordance:
    get:
      operationId: bilingual_concordance
      parameters:
      - in: query
        name: collocation
        description: 'As typed: inflected or not, a pair, a chain or a word.'
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [played a role]
        required: true
        example: played a role
      - in: query
        name: to
        description: The language to translate into. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [fr]
        required: true
        example: fr
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 20, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: lang
        description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl, also
          written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: corpus
        description: One corpus; by default all that have both languages, your own first.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BilingualConcordance'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List a collocation's sentences beside their translations.
      tags: [translate]
  /corpora/{name}/translations:
    get:
      operationId: bilingual_list
      parameters:
      - in: query
        name: to
        description: The language to translate into. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [fr]
        required: true
        example: fr
      - in: query
        name: min_frequency
        description: Leave out what is less frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: max_frequency
        description: Leave out what is more frequent than this.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: min_score
        description: Leave out what scores lower than this.
        schema: {type: number}
        required: false
      - in: query
        name: max_score
        description: Leave out what scores higher than this.
        schema: {type: number}
        required: false
      - in: query
        name: min_rank
        description: Rank 1 is the best collocation that passes the other filters.
        schema: {type: integer, default: 1, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: max_rank
        description: Leave out what ranks after this.
        schema: {type: integer, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: examples
        description: Example sentences for each translation.
        schema: {type: integer, default: 1, minimum: 0}
        required: false
      - in: query
        name: measure
        description: One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information,
          odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score.
        schema:
          type: string
          default: log-likelihood
          examples: [log-likelihood]
        required: false
      - in: query
        name: lang
        description: The source language; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as
          in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: type
        description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
        schema:
          type: array
          examples:
          - [V-O]
          items: {type: string}
        required: false
        explode: true
        style: form
      - in: query
        name: glossary
        description: The one glossary to use; by default all.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [legal]
        required: false
      - in: query
        name: renderings
        description: The most translations to give for a collocation.
        schema: {type: integer, default: 3, minimum: 1, maximum: 2147483647}
        required: false
      - in: query
        name: format
        description: Anything but `json` gives a file.
        schema:
          type: string
          default: json
          enum: [json, csv]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BilingualList'}
            text/csv:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List a corpus's best collocations with their translations.
      tags: [translate]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /corpora/{name}/terms:
    get:
      operationId: list_terms
      parameters:
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: lang
        description: The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written
          as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: to
        description: Give each term's translations into this language. One of en, fr, es, it, de, pt, nl, also written as
          in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [fr]
        required: false
      - in: query
        name: against
        description: The corpus to compare with; by default the starters.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: glossary
        description: The one glossary to use; by default all.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [house-style]
        required: false
      - in: query
        name: kind
        description: Keep this kind only.
        schema:
          type: string
          enum: [noun, name, adjective, verb]
        required: false
      - in: query
        name: q
        description: Keep the terms that hold this, case and accents aside.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: examples
        description: Example sentences for each term.
        schema: {type: integer, default: 1, minimum: 0, maximum: 10}
        required: false
      - in: query
        name: format
        description: Anything but `json` gives a file.
        schema:
          type: string
          default: json
          enum: [json, csv]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TermList'}
            text/csv:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List a corpus's terms, each with its forms, an example, and its usual verbs and adjectives.
      tags: [terms]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /corpora/{name}/terms/accepted:
    post:
      operationId: accept_term
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entry'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AcceptanceRequest'}
            example: {glossary: house-style, term: role}
      summary: Add a term to a glossary, with its translation and its best example.
      tags: [terms]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /corpora/{name}/terms/rejected:
    post:
      operationId: reject_term
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RejectionRequest'}
            example: {term: role}
      summary: Keep a term out of the corpus's list.
      tags: [terms]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
    get:
      operationId: list_rejected_terms
      parameters:
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: lang
        description: The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written
          as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RejectedTerms'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List the terms that were rejected.
      tags: [terms]
    delete:
      operationId: restore_term
      parameters:
      - in: query
        name: term
        description: As it is listed, or in one of its forms.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [role]
        required: true
        example: role
      - in: query
        name: lang
        description: The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written
          as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Take a rejection back.
      tags: [terms]
  /check:
    post:
      operationId: check
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CheckReport'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CheckRequest'}
            example: {text: We did a decision.}
      summary: Flag the words that do not go with their neighbours.
      tags: [check]
  /alternatives:
    post:
      operationId: alternatives
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Alternatives'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AlternativesRequest'}
            example: {offset: 4, text: We did a decision.}
      summary: Offer other words for the one under the cursor.
      tags: [check]
  /v2/check:
    post:
      operationId: check_for_editor
      responses:
        '200':
          description: '`software`, `language`, `warnings` and `matches`, whose offsets count UTF-16 units'
          content:
            application/json:
              schema: {type: object}
        default:
          description: '`Error: ` and the cause'
          content:
            text/plain:
              schema: {type: string}
      summary: Check a text as LanguageTool does. Parameters that are not used here are ignored.
      tags: [languagetool]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: '#/components/schemas/LanguageToolForm'}
    get:
      operationId: check_for_editor_by_query
      responses:
        '200':
          description: '`software`, `language`, `warnings` and `matches`, whose offsets count UTF-16 units'
          content:
            application/json:
              schema: {type: object}
        default:
          description: '`Error: ` and the cause'
          content:
            text/plain:
              schema: {type: string}
      summary: 'The same with a query string, which a proxy may log: prefer POST.'
      tags: [languagetool]
      parameters:
      - in: query
        name: text
        description: The text to check.
        schema:
          type: string
          examples: [We did a decision.]
        required: false
      - in: query
        name: data
        description: Instead, JSON with `text`, or with an `annotation` of text and markup.
        schema: {type: string}
        required: false
      - in: query
        name: language
        description: A tag from `/v2/languages`, or `auto`.
        schema:
          type: string
          examples: [en-US]
        required: true
        example: en-US
      - in: query
        name: level
        description: '`picky` also gives matches that are less sure.'
        schema: {type: string}
        required: false
      - in: query
        name: srctext
        description: What the text translates, to check its terms against the glossaries.
        schema: {type: string}
        required: false
      - in: query
        name: motherTongue
        description: The language of `srctext`; detected when left out.
        schema: {type: string}
        required: false
  /v2/languages:
    get:
      operationId: editor_languages
      responses:
        '200':
          description: Each language's `name`, `code` and `longCode`
          content:
            application/json:
              schema: {type: array}
        default:
          description: '`Error: ` and the cause'
          content:
            text/plain:
              schema: {type: string}
      summary: List the languages that can be checked, the upstream server's among them.
      tags: [languagetool]
  /exercises:
    post:
      operationId: exercises
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExerciseSet'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExercisesRequest'}
            example: {word: decision}
      summary: Make gap-fill or multiple-choice exercises for a word, a glossary or a text.
      description: The format `apkg` is a package for Anki, and `anki` a text file for its import.
      tags: [exercises]
  /exercises/mark:
    post:
      operationId: mark_answer
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Marking'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MarkRequest'}
            example: {answer: made, given: reached}
      summary: Judge a typed answer in the exercise's sentence.
      tags: [exercises]
  /corpora:
    get:
      operationId: list_corpora
      parameters:
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Corpora'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List the corpora, your own first.
      tags: [corpora]
    post:
      operationId: create_corpus
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Corpus'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewCorpusRequest'}
            example: {name: debates}
      summary: Create an empty corpus.
      tags: [corpora]
  /corpora/{name}:
    get:
      operationId: get_corpus
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Corpus'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Show a corpus's size and state.
      tags: [corpora]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
    patch:
      operationId: change_corpus
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Corpus'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SharingRequest'}
            example: {shared: true}
      summary: Share a corpus, or stop sharing it.
      tags: [corpora]
    delete:
      operationId: delete_corpus
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Delete a corpus, cancelling its jobs.
      tags: [corpora]
  /corpora/{name}/documents:
    get:
      operationId: list_documents
      parameters:
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Documents'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List a corpus's documents.
      tags: [corpora]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
    post:
      operationId: add_documents
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
          headers:
            Location:
              description: The job's route.
              schema: {type: string}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Add documents, as JSON or as files.
      tags: [corpora]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DocumentsRequest'}
            example:
              documents:
              - {name: a.txt, text: We reached an agreement.}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/DocumentsUpload'}
  /corpora/{name}/documents/{document}:
    get:
      operationId: get_document
      parameters:
      - in: query
        name: lang
        description: By default the corpus's own. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: to
        description: Also give the sentences' translations into this language. One of en, fr, es, it, de, pt, nl, also written
          as in `EN-us` or `fr_CA`.
        schema:
          type: string
          examples: [en]
        required: false
      - in: query
        name: start
        description: In code points.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      - in: query
        name: length
        description: The most code points to give.
        schema: {type: integer, default: 100000, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Excerpt'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Give a stretch of a document's text.
      tags: [corpora]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
    - in: path
      name: document
      required: true
      schema: {type: string}
      description: The document's name, which may hold slashes.
      example: a.txt
    put:
      operationId: replace_document
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
          headers:
            Location:
              description: The job's route.
              schema: {type: string}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplacementRequest'}
            example: {text: We reached a deal.}
      summary: Replace a document's text, and any translations that come with it.
      tags: [corpora]
    delete:
      operationId: remove_document
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
          headers:
            Location:
              description: The job's route.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Remove a document.
      tags: [corpora]
  /corpora/{name}/rebuild:
    post:
      operationId: rebuild_corpus
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
          headers:
            Location:
              description: The job's route.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Parse again whatever today's models have not parsed.
      tags: [corpora]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The corpus's name.
      example: europarl-sample
  /jobs:
    get:
      operationId: list_jobs
      parameters:
      - in: query
        name: corpus
        description: Only this corpus's jobs.
        schema:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          examples: [europarl-sample]
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Jobs'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List jobs.
      tags: [jobs]
  /jobs/{job_id}:
    get:
      operationId: get_job
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Show a job's progress, or what it did.
      tags: [jobs]
    parameters:
    - in: path
      name: job_id
      required: true
      schema: {type: string, minLength: 1}
      description: The job's `id`.
      example: 5f0c2a9e41b74d63a1c07e5b92d4f380
    delete:
      operationId: cancel_job
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Cancel a job, leaving its corpus as it was.
      tags: [jobs]
  /glossaries:
    post:
      operationId: create_glossary
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Glossary'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGlossaryRequest'}
            example: {lang: en, name: house-style}
      summary: Create an empty glossary, in one language or two.
      tags: [glossaries]
    get:
      operationId: list_glossaries
      parameters:
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Glossaries'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List the glossaries.
      tags: [glossaries]
  /glossaries/{name}:
    get:
      operationId: describe_glossary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Glossary'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Give a glossary's languages and size.
      tags: [glossaries]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The glossary's name.
      example: house-style
    patch:
      operationId: update_glossary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Glossary'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GlossaryChangesRequest'}
            example: {shared: true}
      summary: Share a glossary, make it private, or give it a second language.
      tags: [glossaries]
    delete:
      operationId: delete_glossary
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Delete a glossary with its entries.
      tags: [glossaries]
  /glossaries/{name}/entries:
    get:
      operationId: search_entries
      parameters:
      - in: query
        name: q
        description: Words to find in the phrase, translation or note, case and accents aside.
        schema:
          type: string
          maxLength: 200
          examples: [condition]
        required: false
      - in: query
        name: type
        description: Keep this type only, such as V-O.
        schema:
          type: string
          examples: [V-O]
        required: false
      - in: query
        name: status
        description: Keep this status only.
        schema:
          type: string
          enum: [preferred, admitted, forbidden]
          examples: [preferred]
        required: false
      - in: query
        name: limit
        description: Items on this page.
        schema: {type: integer, default: 100, minimum: 0}
        required: false
      - in: query
        name: offset
        description: Items to skip.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entries'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List or search a glossary's entries, oldest first.
      tags: [glossaries]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The glossary's name.
      example: house-style
    post:
      operationId: add_entry
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entry'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewEntryRequest'}
            example: {phrase: meet a condition}
      summary: Approve a collocation, with or without a translation.
      tags: [glossaries]
  /glossaries/{name}/entries/{entry_id}:
    get:
      operationId: get_entry
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entry'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Give one entry.
      tags: [glossaries]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The glossary's name.
      example: house-style
    - in: path
      name: entry_id
      required: true
      schema: {type: integer, minimum: 0}
      description: The entry's `id`.
      example: 1
    patch:
      operationId: edit_entry
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entry'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntryChangesRequest'}
            example: {type: V-O}
      summary: Change the fields sent; an empty string clears one.
      tags: [glossaries]
    delete:
      operationId: remove_entry
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntryRemovalRequest'}
            example: {}
      summary: Delete one entry.
      tags: [glossaries]
  /glossaries/{name}/import:
    post:
      operationId: import_glossary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Imported'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        '507': {$ref: '#/components/responses/Error507'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Add all of a file's entries, or none if it has a fault, and say what was left out.
      tags: [glossaries]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ImportRequest'}
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The glossary's name.
      example: house-style
  /glossaries/{name}/export:
    get:
      operationId: export_glossary
      parameters:
      - in: query
        name: format
        description: One of tbx, tsv, csv, xlsx.
        schema: {type: string, default: tbx}
        required: false
      responses:
        '200':
          description: The file.
          content:
            application/x-tbx+xml:
              schema: {type: string}
            text/tab-separated-values:
              schema: {type: string}
            text/csv:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Download a glossary as TBX, as OmegaT's tab-separated text, or as CSV.
      tags: [glossaries]
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
      description: The glossary's name.
      example: house-style
  /health:
    get:
      operationId: health
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '403': {$ref: '#/components/responses/Error403'}
        '422': {$ref: '#/components/responses/Error422'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Tell that this process is alive.
      tags: [status]
      security: []
  /ready:
    get:
      operationId: ready
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Readiness'}
        '403': {$ref: '#/components/responses/Error403'}
        '422': {$ref: '#/components/responses/Error422'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: 'Tell whether this process can answer: 503 while the catalogue or the default language''s model is missing.'
      tags: [status]
      security: []
  /metrics:
    get:
      operationId: metrics
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Give Prometheus metrics, summed over the workers.
      tags: [status]
  /access:
    get:
      operationId: access
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Access'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: Tell whether this caller may change corpora and glossaries.
      tags: [status]
  /languages:
    get:
      operationId: languages
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Languages'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '413': {$ref: '#/components/responses/Error413'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '503': {$ref: '#/components/responses/Error503'}
        default: {$ref: '#/components/responses/Error500'}
      summary: List the languages, each with its model and that model's state.
      tags: [status]
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: Needed if the server has API keys.}
    key_header: {type: apiKey, in: header, name: X-API-Key, description: The same key.}
  schemas:
    Error:
      type: object
      properties:
        code: {type: integer, description: Error code}
        status: {type: string, description: Error name}
        message: {type: string, description: Error message}
        errors:
          type: object
          description: Errors
          additionalProperties: {}
        reason: {type: string, description: 'A lasting name for the cause, such as `no_corpus`.'}
        details:
          type: object
          description: The names and numbers that the message holds.
          additionalProperties: {}
      required: [code, status, message, reason]
      examples:
      - {code: 404, status: Not Found, message: There is no corpus named 'news'., reason: no_corpus}
    ExtractRequest:
      type: object
      properties:
        text:
          description: A text of up to 2 million characters, or several.
          oneOf:
          - {type: string}
          - type: array
            items: {type: string}
        min_frequency: {type: integer, minimum: 0, maximum: 2147483647, description: Leave out what is less frequent than
            this.}
        max_frequency: {type: integer, minimum: 0, maximum: 2147483647, description: Leave out what is more frequent than
            this.}
        min_score: {type: number, description: Leave out what scores lower than this.}
        max_score: {type: number, description: Leave out what scores higher than this.}
        min_rank: {type: integer, default: 1, minimum: 1, maximum: 2147483647, description: Rank 1 is the best collocation
            that passes the other filters.}
        max_rank: {type: integer, minimum: 1, maximum: 2147483647, description: Leave out what ranks after this.}
        limit: {type: integer, default: 100, minimum: 0, description: Items on this page.}
        offset: {type: integer, default: 0, minimum: 0, maximum: 2147483647, description: Items to skip.}
        examples: {type: integer, default: 2, minimum: 0, description: Example sentences for each item.}
        measure:
          type: string
          default: log-likelihood
          description: One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information,
            odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. Chunks have log-likelihood,
            frequency, mutual-information, scp, mutual-expectation.
          examples: [log-likelihood]
        type:
          type: array
          description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N; a chain''s,
            such as V-A-N; or one that `method=patterns` lists, such as N-Conj. May repeat.'
          examples:
          - [V-O]
          items: {type: string}
        word:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: Keep only the collocations that hold this word, in any form.
          examples: [role]
        method:
          type: string
          default: syntax
          enum: [syntax, chains, patterns, window, chunks]
          description: How collocations are found.
        length: {type: integer, minimum: 2, maximum: 5, description: 'Content words, prepositions not counted: 2 by default.
            Of a chunk, all its words.'}
        known:
          type: array
          description: Collocations to treat as one word, and to mark as `known`. May repeat.
          examples:
          - [take place]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        glossary:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: A glossary whose phrases are `known`.
          examples: [house-style]
        gaps: {type: integer, minimum: 0, maximum: 2, description: 'Chunks: the most that one may have; 2 by default.'}
        cutoff: {type: number, description: 'Chunks: the score needed to be listed and to grow; by default the measure''s.'}
        by_document: {type: boolean, description: 'Chunks: find them in each document apart; true by default, unless those
            are short.'}
        subchunks: {type: boolean, description: 'Chunks: keep those that a longer one holds and outscores.'}
        chunks:
          type: array
          description: Chunks to mark in the text instead of finding any; `_` is a gap. May repeat.
          examples:
          - [as _ as possible]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        lang:
          type: string
          description: Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in
            `EN-us` or `fr_CA`.
          examples: [en]
        reference:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: The corpus to score with, or `none` for the text alone; by default the reference.
          examples: [none]
        texts:
          type: array
          description: Several documents, named by their place from `0`.
          items: {type: string}
        format:
          type: string
          default: json
          enum: [json, csv, jsonl]
          description: Anything but `json` gives a file.
      additionalProperties: false
    ExtractUpload:
      type: object
      properties:
        min_frequency: {type: integer, minimum: 0, maximum: 2147483647, description: Leave out what is less frequent than
            this.}
        max_frequency: {type: integer, minimum: 0, maximum: 2147483647, description: Leave out what is more frequent than
            this.}
        min_score: {type: number, description: Leave out what scores lower than this.}
        max_score: {type: number, description: Leave out what scores higher than this.}
        min_rank: {type: integer, default: 1, minimum: 1, maximum: 2147483647, description: Rank 1 is the best collocation
            that passes the other filters.}
        max_rank: {type: integer, minimum: 1, maximum: 2147483647, description: Leave out what ranks after this.}
        limit: {type: integer, default: 100, minimum: 0, description: Items on this page.}
        offset: {type: integer, default: 0, minimum: 0, maximum: 2147483647, description: Items to skip.}
        examples: {type: integer, default: 2, minimum: 0, description: Example sentences for each item.}
        measure:
          type: string
          default: log-likelihood
          description: One of log-likelihood, chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information,
            odds-ratio, poisson-stirling, relative-frequency, relative-risk, saliency, t-score, z-score. Chunks have log-likelihood,
            frequency, mutual-information, scp, mutual-expectation.
          examples: [log-likelihood]
        type:
          type: array
          description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N; a chain''s,
            such as V-A-N; or one that `method=patterns` lists, such as N-Conj. May repeat.'
          examples:
          - [V-O]
          items: {type: string}
        word:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: Keep only the collocations that hold this word, in any form.
          examples: [role]
        method:
          type: string
          default: syntax
          enum: [syntax, chains, patterns, window, chunks]
          description: How collocations are found.
        length: {type: integer, minimum: 2, maximum: 5, description: 'Content words, prepositions not counted: 2 by default.
            Of a chunk, all its words.'}
        known:
          type: array
          description: Collocations to treat as one word, and to mark as `known`. May repeat.
          examples:
          - [take place]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        glossary:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: A glossary whose phrases are `known`.
          examples: [house-style]
        gaps: {type: integer, minimum: 0, maximum: 2, description: 'Chunks: the most that one may have; 2 by default.'}
        cutoff: {type: number, description: 'Chunks: the score needed to be listed and to grow; by default the measure''s.'}
        by_document: {type: boolean, description: 'Chunks: find them in each document apart; true by default, unless those
            are short.'}
        subchunks: {type: boolean, description: 'Chunks: keep those that a longer one holds and outscores.'}
        chunks:
          type: array
          description: Chunks to mark in the text instead of finding any; `_` is a gap. May repeat.
          examples:
          - [as _ as possible]
          items: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$'}
        lang:
          type: string
          description: Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in
            `EN-us` or `fr_CA`.
          examples: [en]
        reference:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: The corpus to score with, or `none` for the text alone; by default the reference.
          examples: [none]
        file:
          type: array
          description: Any format that a corpus takes. May repeat.
          items: {type: string, format: binary}
        format:
          type: string
          default: json
          enum: [json, csv, jsonl]
          description: Anything but `json` gives a file.
      required: [file]
      additionalProperties: false
    Source:
      type: object
      properties:
        corpus: {type: string}
        document: {type: string}
        offset: {type: integer, description: 'Of the sentence in its document, in code points.'}
        url: {type: string}
        title: {type: string}
        licence: {type: string}
        author: {type: string}
    Example:
      type: object
      properties:
        text:
          type: string
          description: As it was sent.
          examples: [The role that schools play is vital.]
        spans:
          type: array
          description: Start and end of each word in `text`, in code points, in the order of the lemmas.
          examples:
          - - [22, 26]
            - [4, 8]
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        source: {$ref: '#/components/schemas/Source'}
      required: [source, spans, text]
    Collocation:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        frequency: {type: integer}
        score: {type: number}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
        known: {type: boolean, description: Supplied by the caller or a glossary.}
      required: [base, examples, frequency, lemmas, phrase, score, type]
    Pattern:
      type: object
      properties:
        type:
          type: string
          description: May be asked for as a `type`.
          examples: [N-Conj]
        induced: {type: boolean, description: Outside the table of types.}
        frequency: {type: integer}
        pairs: {type: integer, description: Different ones.}
        productivity: {type: number, description: The share of its occurrences that are seen only once (Baayen's P).}
        collocations:
          type: array
          description: The five best.
          items: {$ref: '#/components/schemas/Collocation'}
      required: [collocations, frequency, induced, pairs, productivity, type]
    Mark:
      type: object
      properties:
        chunk: {type: string}
        document: {type: string}
        spans:
          type: array
          description: Of its words, in the document.
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
      required: [chunk, document, spans]
    Note:
      type: object
      properties:
        name: {type: string}
        note: {type: string}
      required: [name, note]
    List:
      type: object
      properties:
        collocations:
          type: array
          items: {$ref: '#/components/schemas/Collocation'}
        total: {type: integer}
        lang: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        patterns:
          type: array
          description: 'With `method=patterns`: most pairs first.'
          items: {$ref: '#/components/schemas/Pattern'}
        marks:
          type: array
          description: 'With `chunks`: each occurrence, in text order.'
          items: {$ref: '#/components/schemas/Mark'}
        notes:
          type: array
          description: What was not read of a file.
          items: {$ref: '#/components/schemas/Note'}
      required: [collocations, lang, signature, total]
    FileTextsRequest:
      type: object
      properties:
        lang:
          type: string
          description: Which side to take of a translation memory. One of en, fr, es, it, de, pt, nl, also written as in `EN-us`
            or `fr_CA`.
          examples: [en]
        file:
          type: array
          description: Any format that a corpus takes. May repeat.
          items: {type: string, format: binary}
      required: [file]
      additionalProperties: false
    FileText:
      type: object
      properties:
        name: {type: string}
        text: {type: string}
        start: {type: integer, description: In the document; a long one comes in several parts.}
        translations:
          type: object
          description: Of a memory, by language.
          additionalProperties: {type: string}
      required: [name, start, text, translations]
    FileTexts:
      type: object
      properties:
        documents:
          type: array
          items: {$ref: '#/components/schemas/FileText'}
        notes:
          type: array
          description: What was not read of a file.
          items: {$ref: '#/components/schemas/Note'}
      required: [documents, notes]
    StoredRanking:
      type: object
      properties:
        collocations:
          type: array
          items: {$ref: '#/components/schemas/Collocation'}
        total: {type: integer}
        lang: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        patterns:
          type: array
          description: 'With `method=patterns`: most pairs first.'
          items: {$ref: '#/components/schemas/Pattern'}
        marks:
          type: array
          description: 'With `chunks`: each occurrence, in text order.'
          items: {$ref: '#/components/schemas/Mark'}
        notes:
          type: array
          description: What was not read of a file.
          items: {$ref: '#/components/schemas/Note'}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
      required: [building, collocations, lang, signature, total]
    SourceReport:
      type: object
      properties:
        word: {type: string}
        name:
          type: string
          description: A provider, a corpus or a language model.
          examples: [wikipedia]
        kind:
          type: string
          enum: [web, corpus, model]
        status:
          type: string
          enum: [ok, partial, pending, failed, building]
        contexts: {type: integer, description: 'Snippets kept, a corpus''s occurrences of the pairs, or the pairs predicted.'}
        cached: {type: boolean}
        error: {type: string}
        progress: {type: number, description: 'Of a language model that is being fetched, from 0 to 1.'}
      required: [cached, contexts, kind, name, status, word]
    Collocate:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        word:
          type: string
          description: The word looked up, as typed.
          examples: [role]
        collocate:
          type: string
          description: The other word.
          examples: [play]
        attested: {type: boolean, description: False if only the language model gives it; it then has no count and no example.}
        frequency: {type: integer}
        score: {type: number, description: 'From 0 to 1 where the language model takes part, and otherwise the measure''s.'}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
      required: [attested, base, collocate, examples, frequency, lemmas, phrase, score, type, word]
    Word:
      type: object
      properties:
        word: {type: string}
        lemma:
          type: [string, 'null']
          description: As looked up; null if nothing was found.
        pos:
          type: [string, 'null']
          enum: [noun, verb, adjective, adverb, preposition, null]
          description: The reading shown; null if all are shown together.
        other_pos:
          type: array
          description: The lemma's other parts of speech.
          items:
            type: string
            enum: [noun, verb, adjective, adverb, preposition]
        other_lemmas:
          type: array
          description: 'Other lemmas that the word may stand for: "see" for "saw".'
          items: {type: string}
        did_you_mean:
          type: array
          description: For a word that is not known, or a phrase.
          items: {type: string}
        hint:
          type: [string, 'null']
          description: 'If nothing was found: why, and what to try.'
        total: {type: integer}
      required: [did_you_mean, hint, lemma, other_lemmas, other_pos, pos, total, word]
    Collocates:
      type: object
      properties:
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        sources:
          type: array
          items: {$ref: '#/components/schemas/SourceReport'}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        collocations:
          type: array
          items: {$ref: '#/components/schemas/Collocate'}
        total: {type: integer}
        words:
          type: array
          items: {$ref: '#/components/schemas/Word'}
      required: [building, collocations, lang, signature, sources, total, words]
    Relation:
      type: object
      properties:
        type: {type: string}
        place:
          type: string
          enum: [first, last]
          description: Of the word in the type.
        title:
          type: string
          description: In plain words.
          examples: [verbs with argument as object]
        frequency: {type: integer}
        total: {type: integer}
        collocations:
          type: array
          items: {$ref: '#/components/schemas/Collocate'}
      required: [collocations, frequency, place, title, total, type]
    Sketch:
      type: object
      properties:
        word: {type: string}
        lemma:
          type: [string, 'null']
          description: As looked up; null if nothing was found.
        pos:
          type: [string, 'null']
          enum: [noun, verb, adjective, adverb, preposition, null]
          description: The reading shown; null if all are shown together.
        other_pos:
          type: array
          description: The lemma's other parts of speech.
          items:
            type: string
            enum: [noun, verb, adjective, adverb, preposition]
        other_lemmas:
          type: array
          description: 'Other lemmas that the word may stand for: "see" for "saw".'
          items: {type: string}
        did_you_mean:
          type: array
          description: For a word that is not known, or a phrase.
          items: {type: string}
        hint:
          type: [string, 'null']
          description: 'If nothing was found: why, and what to try.'
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        sources:
          type: array
          items: {$ref: '#/components/schemas/SourceReport'}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        relations:
          type: array
          items: {$ref: '#/components/schemas/Relation'}
      required: [building, did_you_mean, hint, lang, lemma, other_lemmas, other_pos, pos, relations, signature, sources, word]
    Filler:
      type: object
      properties:
        lemma:
          type: string
          description: Of the word that fills the gap.
          examples: [make]
        phrase:
          type: string
          description: With the gap filled.
          examples: [make a decision]
        attested: {type: boolean, description: False if only the language model gives it; it then has no count and no example.}
        frequency: {type: integer}
        score: {type: number, description: Its estimated share of all that fills the gap.}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
      required: [attested, examples, frequency, lemma, phrase, score]
    Fillers:
      type: object
      properties:
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        fillers:
          type: array
          items: {$ref: '#/components/schemas/Filler'}
        total: {type: integer}
        sources:
          type: array
          items: {$ref: '#/components/schemas/SourceReport'}
      required: [building, fillers, lang, sources, total]
    WebExamples:
      type: object
      properties:
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
        total: {type: integer}
        sources:
          type: array
          description: Empty if web search is off.
          items: {$ref: '#/components/schemas/SourceReport'}
        lang: {type: string}
      required: [examples, lang, sources, total]
    Completion:
      type: object
      properties:
        lemma: {type: string}
        frequency: {type: integer, description: Occurrences of its pairs.}
      required: [frequency, lemma]
    Completions:
      type: object
      properties:
        words:
          type: array
          items: {$ref: '#/components/schemas/Completion'}
        lang: {type: string}
      required: [lang, words]
    DictionaryRequest:
      type: object
      properties:
        words:
          type: array
          minItems: 1
          description: The headwords, each in any form.
          examples:
          - [argument, rain]
          items:
            type: string
            maxLength: 200
            pattern: ^[^\x00-\x08\x0e-\x1f]*$
            description: In any form or letter case.
            examples: [argument]
        lang:
          type: string
          description: By default the named corpus's own, or else the server's default. One of en, fr, es, it, de, pt, nl,
            also written as in `EN-us` or `fr_CA`.
          examples: [en]
        corpus:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: Count in this corpus alone, without the language model.
          examples: [europarl-sample]
        type:
          type: array
          description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
          examples:
          - [V-O]
          items: {type: string}
        pos:
          type: string
          enum: [noun, verb, adjective, adverb]
          description: The reading to look up; by default the likeliest.
        measure: {type: string, description: 'Rank counted evidence alone, without the language model. One of log-likelihood,
            chi-square, dice, frequency, geometric-mean, jaccard, liddell, logdice, mutual-information, odds-ratio, poisson-stirling,
            relative-frequency, relative-risk, saliency, t-score, z-score.'}
        limit: {type: integer, default: 10, minimum: 0, description: Collocates in each relation.}
        examples: {type: integer, default: 1, minimum: 0, description: Example sentences for each item.}
        file_format:
          type: string
          default: csv
          enum: [csv, jsonl]
          description: A row for each collocation, or a line for each word.
      required: [words]
      additionalProperties: false
    Skipped:
      type: object
      properties:
        name: {type: string}
        reason: {type: string}
      required: [name, reason]
    Job:
      type: object
      properties:
        id: {type: string}
        corpus: {type: string}
        state:
          type: string
          enum: [queued, running, done, failed, cancelled]
          description: '`done` once queries see it.'
        progress: {type: number, description: From 0 to 1.}
        error:
          type: [string, 'null']
        added: {type: integer, description: Documents.}
        words: {type: integer, description: In those documents.}
        replaced:
          type: array
          description: Stored documents that gave way to new ones.
          items: {type: string}
        skipped:
          type: array
          items: {$ref: '#/components/schemas/Skipped'}
        unpaired:
          type: array
          description: Files that found no translation or original.
          items: {type: string}
        notes:
          type: array
          description: Texts that went in under another name than they came with.
          items: {$ref: '#/components/schemas/Note'}
      required: [added, corpus, error, id, notes, progress, replaced, skipped, state, unpaired, words]
    Line:
      type: object
      properties:
        text:
          type: string
          description: As it was sent.
          examples: [The role that schools play is vital.]
        spans:
          type: array
          description: Start and end of each word in `text`, in code points, in the order of the lemmas.
          examples:
          - - [22, 26]
            - [4, 8]
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        source: {$ref: '#/components/schemas/Source'}
        before: {type: string}
        after: {type: string}
      required: [after, before, source, spans, text]
    Concordance:
      type: object
      properties:
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lines:
          type: array
          items: {$ref: '#/components/schemas/Line'}
        total: {type: integer}
        did_you_mean:
          type: array
          description: For a word that is not known, or a phrase.
          items: {type: string}
      required: [building, did_you_mean, lang, lines, total]
    Share:
      type: object
      properties:
        value:
          type: string
          description: '`none` stands for the lack of one.'
          examples: [in]
        frequency: {type: integer}
        share: {type: number}
      required: [frequency, share, value]
    Usage:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        frequency: {type: integer}
        score: {type: number}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
        known: {type: boolean, description: Supplied by the caller or a glossary.}
        passive:
          type: [number, 'null']
          description: A share; null without a verb.
        plural:
          type: [number, 'null']
          description: A share; null without a noun.
        articles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Share'}
        next_prepositions:
          type: array
          items: {$ref: '#/components/schemas/Share'}
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
      required: [articles, base, building, examples, frequency, lang, lemmas, next_prepositions, passive, phrase, plural,
        score, type]
    Neighbour:
      type: object
      properties:
        lemma: {type: string}
        similarity: {type: number, description: From 0 to 1.}
        shared: {type: integer, description: Collocates in common.}
      required: [lemma, shared, similarity]
    Similar:
      type: object
      properties:
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lemma:
          type: [string, 'null']
        word_class:
          type: [string, 'null']
        other_classes:
          type: array
          items: {type: string}
        similar:
          type: array
          items: {$ref: '#/components/schemas/Neighbour'}
        did_you_mean:
          type: array
          description: For a word that is not known, or a phrase.
          items: {type: string}
      required: [building, did_you_mean, lang, lemma, other_classes, similar, word_class]
    Contrast:
      type: object
      properties:
        collocate: {type: string}
        preference: {type: number, description: 'From -1, for `word` alone, to 1, for `other` alone.'}
        frequencies:
          type: array
          description: With `word`, and with `other`.
          items: {type: integer}
        phrases:
          type: array
          items:
            type: [string, 'null']
        lemmas:
          type: array
          items:
            type: [array, 'null']
            items: {type: string}
      required: [collocate, frequencies, lemmas, phrases, preference]
    ContrastedRelation:
      type: object
      properties:
        type: {type: string}
        place:
          type: string
          enum: [first, last]
          description: Of the word in the type.
        title:
          type: string
          description: In plain words.
          examples: [verbs with argument as object]
        collocates:
          type: array
          items: {$ref: '#/components/schemas/Contrast'}
      required: [collocates, place, title, type]
    Difference:
      type: object
      properties:
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lemmas:
          type: array
          items: {type: string}
        relations:
          type: array
          items: {$ref: '#/components/schemas/ContrastedRelation'}
      required: [building, lang, lemmas, relations]
    KeyCollocation:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        frequency: {type: integer}
        score: {type: number}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
        known: {type: boolean, description: Supplied by the caller or a glossary.}
        reference_frequency: {type: integer}
      required: [base, examples, frequency, lemmas, phrase, reference_frequency, score, type]
    KeyCollocations:
      type: object
      properties:
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        collocations:
          type: array
          items: {$ref: '#/components/schemas/KeyCollocation'}
        total: {type: integer}
        against:
          type: array
          items: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
      required: [against, building, collocations, lang, signature, total]
    AlignRequest:
      type: object
      properties:
        source:
          description: A text, or a list of its sentences.
          examples: [Schools play a vital role. We reached an agreement.]
          oneOf:
          - {type: string}
          - type: array
            items: {type: string}
        target:
          description: Its translation.
          examples: [Les écoles jouent un rôle vital. Nous sommes parvenus à un accord.]
          oneOf:
          - {type: string}
          - type: array
            items: {type: string}
        lang:
          type: string
          description: Of the source; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us`
            or `fr_CA`.
          examples: [en]
        to:
          type: string
          description: Of the target; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us`
            or `fr_CA`.
          examples: [fr]
        paired: {type: boolean, default: false, description: 'The two lists match item by item, as when you have mended the
            links.'}
        format:
          type: string
          default: json
          enum: [json, tmx]
          description: Anything but `json` gives a file.
      required: [source, target]
      additionalProperties: false
    Link:
      type: object
      properties:
        source:
          type: array
          description: Sentence numbers, from 0.
          examples:
          - [0, 1]
          items: {type: integer}
        target:
          type: array
          description: Empty if nothing translates them.
          examples:
          - [0]
          items: {type: integer}
        score: {type: number, description: Roughly the probability that the link is exactly right.}
        sure: {type: boolean, description: 'Has both sides, and is fit to serve as evidence.'}
      required: [score, source, sure, target]
    Sentence:
      type: object
      properties:
        start: {type: integer, description: In code points of the text as it was sent.}
        end: {type: integer}
        text: {type: string}
      required: [end, start, text]
    Alignment:
      type: object
      properties:
        links:
          type: array
          description: Every sentence once, in order.
          items: {$ref: '#/components/schemas/Link'}
        parallel: {type: boolean, description: False if the texts are no translations of each other.}
        message: {type: string, description: Says so when they are not.}
        source_sentences:
          type: array
          description: If the source came as a text.
          items: {$ref: '#/components/schemas/Sentence'}
        target_sentences:
          type: array
          description: If the target came as a text.
          items: {$ref: '#/components/schemas/Sentence'}
        lang: {type: string, description: 'Of the source, if it came as a text.'}
        to: {type: string, description: 'Of the target, if it came as a text.'}
      required: [links, parallel]
    BilingualExample:
      type: object
      properties:
        text:
          type: string
          description: As it was sent.
          examples: [The role that schools play is vital.]
        spans:
          type: array
          description: Start and end of each word in `text`, in code points, in the order of the lemmas.
          examples:
          - - [22, 26]
            - [4, 8]
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        source: {$ref: '#/components/schemas/Source'}
        original: {description: What `text` translates., $ref: '#/components/schemas/Example'}
      required: [original, source, spans, text]
    Rendering:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        frequency: {type: integer, description: Among the contexts read.}
        share: {type: number, description: 'Of the contexts read, from 0 to 1.'}
        score: {type: number, description: 'The frequency, each context weighted by how clear it is.'}
        confidence: {type: number, description: Roughly the probability that it is a right translation.}
        approved: {type: boolean, description: In a glossary.}
        glossary: {type: string}
        status:
          type: string
          enum: [preferred, admitted, forbidden]
          description: The glossary's.
        note: {type: string, description: The glossary's.}
        examples:
          type: array
          items: {$ref: '#/components/schemas/BilingualExample'}
      required: [approved, base, confidence, examples, frequency, lemmas, phrase, score, share, type]
    Understood:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        frequency: {type: integer}
      required: [base, frequency, lemmas, phrase, type]
    TranslationSource:
      type: object
      properties:
        name:
          type: string
          description: A corpus, `text` or `tatoeba`.
          examples: [europarl-sample]
        kind: {type: string, description: '`corpus`, `text` or `web`.'}
        status: {type: string, description: '`ok` or `failed`.'}
        contexts: {type: integer, description: Aligned occurrences that it has.}
        error: {type: string}
      required: [contexts, kind, name, status]
    Translation:
      type: object
      properties:
        translations:
          type: array
          description: Best first; empty when nothing is sure.
          items: {$ref: '#/components/schemas/Rendering'}
        contexts: {type: integer, description: Occurrences read.}
        collocation:
          description: As it was found.
          anyOf:
          - {$ref: '#/components/schemas/Understood'}
          - {type: 'null'}
        examples:
          type: array
          description: Aligned sentences to go by, when no translation is found.
          items: {$ref: '#/components/schemas/BilingualExample'}
        sources:
          type: array
          items: {$ref: '#/components/schemas/TranslationSource'}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lang: {type: string}
        to: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        message: {type: string, description: Why there is no translation.}
      required: [building, collocation, contexts, examples, lang, signature, sources, to, translations]
    PostedTranslateRequest:
      type: object
      properties:
        collocation:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: 'As typed: inflected or not, a pair, a chain or a word.'
          examples: [played a role]
        source:
          description: A text, or a list of its sentences.
          examples: [Schools play a vital role. We reached an agreement.]
          oneOf:
          - {type: string}
          - type: array
            items: {type: string}
        target:
          description: Its translation.
          examples: [Les écoles jouent un rôle vital. Nous sommes parvenus à un accord.]
          oneOf:
          - {type: string}
          - type: array
            items: {type: string}
        type:
          type: array
          description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
          examples:
          - [V-O]
          items: {type: string}
        glossary:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: The one glossary to use; by default all.
          examples: [legal]
        renderings: {type: integer, default: 5, minimum: 1, maximum: 2147483647, description: The most translations to give
            for a collocation.}
        examples: {type: integer, default: 2, minimum: 0, description: Example sentences for each translation.}
        contexts: {type: integer, default: 50, minimum: 1, maximum: 5000, description: 'Occurrences to read, spread over all
            of them.'}
        lang:
          type: string
          description: Of the source; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us`
            or `fr_CA`.
          examples: [en]
        to:
          type: string
          description: Of the target; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in `EN-us`
            or `fr_CA`.
          examples: [fr]
      required: [collocation, source, target]
      additionalProperties: false
    SegmentRequest:
      type: object
      properties:
        text:
          type: string
          description: Up to 10,000 characters.
          examples: [We reached a deal.]
        to:
          type: string
          description: The language to translate into. One of en, fr, es, it, de, pt, nl; or any other, by its tag or name,
            which only glossaries can answer.
          examples: [fr]
        type:
          type: array
          description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
          examples:
          - [V-O]
          items: {type: string}
        glossary:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: The one glossary to use; by default all.
          examples: [legal]
        renderings: {type: integer, default: 5, minimum: 1, maximum: 2147483647, description: The most translations to give
            for a collocation.}
        examples: {type: integer, default: 2, minimum: 0, description: Example sentences for each translation.}
        contexts: {type: integer, default: 50, minimum: 1, maximum: 5000, description: 'Occurrences to read, spread over all
            of them.'}
        lang:
          type: string
          description: Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in
            `EN-us` or `fr_CA`.
          examples: [en]
        corpus:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: One corpus; by default all that have both languages, your own first.
          examples: [europarl-sample]
        target:
          type: string
          description: Its translation, to be checked.
          examples: [Nous avons conclu un accord.]
      required: [text, to]
      additionalProperties: false
    SegmentCollocation:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        occurrences:
          type: array
          description: The spans of each, in the segment.
          items:
            type: array
            description: Start and end of each word in `text`, in code points, in the order of the lemmas.
            examples:
            - - [22, 26]
              - [4, 8]
            items:
              type: array
              minItems: 2
              maxItems: 2
              items: {type: integer}
        translations:
          type: array
          description: Best first; empty when nothing is sure.
          items: {$ref: '#/components/schemas/Rendering'}
        contexts: {type: integer, description: Occurrences read.}
        glossary: {type: string, description: The glossary that has it as an entry.}
        forbidden:
          type: array
          description: The translations that its entries forbid.
          items: {type: string}
      required: [base, contexts, lemmas, occurrences, phrase, translations, type]
    Issue:
      type: object
      properties:
        kind:
          type: string
          enum: [missing, forbidden, wording]
          description: An approved term is `missing`, one is `forbidden`, or the `wording` is unusual.
        phrase:
          type: string
          description: The missing or forbidden term as it is cited, or the unusual pair.
          examples: [noyau]
        source_phrase:
          type: string
          description: The term that it translates, if any.
          examples: [kernel]
        message: {type: string}
        source_spans:
          type: array
          description: The words of `text` that it concerns, in code points.
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        target_spans:
          type: array
          description: Those of `target`; none for a missing term.
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        suggestions:
          type: array
          description: What to write, best first.
          items: {type: string}
        glossary: {type: string}
        note: {type: string, description: The entry's.}
      required: [kind, message, phrase, source_phrase, source_spans, suggestions, target_spans]
    Segment:
      type: object
      properties:
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lang: {type: string}
        to: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        collocations:
          type: array
          description: Entries, and collocations with a known translation, in the text's order.
          items: {$ref: '#/components/schemas/SegmentCollocation'}
        issues:
          type: array
          description: With `target`, what is amiss in it.
          items: {$ref: '#/components/schemas/Issue'}
      required: [building, collocations, lang, signature, to]
    BilingualLine:
      type: object
      properties:
        text:
          type: string
          description: As it was sent.
          examples: [The role that schools play is vital.]
        spans:
          type: array
          description: Start and end of each word in `text`, in code points, in the order of the lemmas.
          examples:
          - - [22, 26]
            - [4, 8]
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer}
        source: {$ref: '#/components/schemas/Source'}
        original: {description: What `text` translates., $ref: '#/components/schemas/Example'}
        rendering:
          type: [string, 'null']
          description: What `spans` mark, if anything is sure.
      required: [original, rendering, source, spans, text]
    BilingualConcordance:
      type: object
      properties:
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lang: {type: string}
        to: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        lines:
          type: array
          items: {$ref: '#/components/schemas/BilingualLine'}
        total: {type: integer}
      required: [building, lang, lines, signature, to, total]
    TranslatedCollocation:
      type: object
      properties:
        lemmas:
          type: array
          description: In the type's order.
          examples:
          - [play, role]
          items: {type: string}
        type:
          type: string
          description: The parts, in order.
          examples: [V-O]
        phrase:
          type: string
          description: The usual wording.
          examples: [play a role]
        base:
          type: string
          description: The word that keeps its plain meaning.
          examples: [role]
        frequency: {type: integer}
        score: {type: number}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
        known: {type: boolean, description: Supplied by the caller or a glossary.}
        translations:
          type: array
          description: Best first; empty when nothing is sure.
          items: {$ref: '#/components/schemas/Rendering'}
        contexts: {type: integer, description: Occurrences read.}
      required: [base, contexts, examples, frequency, lemmas, phrase, score, translations, type]
    BilingualList:
      type: object
      properties:
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        lang: {type: string}
        to: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        collocations:
          type: array
          items: {$ref: '#/components/schemas/TranslatedCollocation'}
        total: {type: integer}
      required: [building, collocations, lang, signature, to, total]
    UsualWord:
      type: object
      properties:
        word: {type: string}
        frequency: {type: integer, description: With the term.}
      required: [frequency, word]
    Term:
      type: object
      properties:
        term:
          type: string
          description: As a glossary would cite it.
          examples: [configuration file]
        kind:
          type: string
          enum: [noun, name, adjective, verb]
        forms:
          type: array
          description: As written, the commonest first.
          examples:
          - [configuration files]
          items: {type: string}
        acronym: {type: string, description: If the text explains one.}
        long_form: {type: string, description: What the acronym stands for.}
        frequency: {type: integer, description: Of all the forms together.}
        score: {type: number, description: From 0 to 1.}
        examples:
          type: array
          items: {$ref: '#/components/schemas/Example'}
        verbs:
          type: array
          description: Those that take the term as their object.
          items: {$ref: '#/components/schemas/UsualWord'}
        adjectives:
          type: array
          description: Those that describe it.
          items: {$ref: '#/components/schemas/UsualWord'}
        translations:
          type: array
          description: Best first; empty without `to`, or when nothing is sure.
          items: {$ref: '#/components/schemas/Rendering'}
        accepted: {type: boolean, description: A glossary has it.}
      required: [accepted, adjectives, examples, forms, frequency, kind, score, term, translations, verbs]
    TermList:
      type: object
      properties:
        terms:
          type: array
          items: {$ref: '#/components/schemas/Term'}
        total: {type: integer}
        rejected: {type: integer, description: 'The number of terms that were rejected, and so are left out.'}
        against:
          type: array
          description: The corpora that it was compared with.
          items: {type: string}
        lang: {type: string}
        to:
          type: [string, 'null']
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
      required: [against, building, lang, rejected, signature, terms, to, total]
    AcceptanceRequest:
      type: object
      properties:
        term:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: As it is listed, or in one of its forms.
          examples: [role]
        glossary:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: It is created if there is none of this name.
          examples: [house-style]
        lang:
          type: string
          description: The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written
            as in `EN-us` or `fr_CA`.
          examples: [en]
        to:
          type: string
          description: The language of the translation; by default the glossary's. One of en, fr, es, it, de, pt, nl, also
            written as in `EN-us` or `fr_CA`.
          examples: [fr]
        translation: {type: string, description: By default the best that the corpus has. It may be empty.}
      required: [glossary, term]
      additionalProperties: false
    Entry:
      type: object
      properties:
        id: {type: integer}
        phrase:
          type: string
          description: In the glossary's `lang`.
          examples: [meet a condition]
        translation:
          type: string
          description: In the glossary's `to`.
          examples: [remplir une condition]
        type:
          type: string
          description: The phrase's type, such as V-O.
          examples: [V-O]
        note: {type: string, description: Free text.}
        example:
          type: string
          description: A sentence that uses the phrase.
          examples: [Both conditions were met.]
        source:
          type: string
          description: Where the example comes from.
          examples: [contract.docx]
        status:
          type: string
          enum: [preferred, admitted, forbidden]
          description: Of the translation, or of the phrase if it has none. A new entry is `admitted`.
          examples: [preferred]
      required: [example, id, note, phrase, source, status, translation, type]
    RejectionRequest:
      type: object
      properties:
        term:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: As it is listed, or in one of its forms.
          examples: [role]
        lang:
          type: string
          description: The language of the terms; by default the corpus's own. One of en, fr, es, it, de, pt, nl, also written
            as in `EN-us` or `fr_CA`.
          examples: [en]
      required: [term]
      additionalProperties: false
    RejectedTerms:
      type: object
      properties:
        terms:
          type: array
          description: The newest first.
          items: {type: string}
        total: {type: integer}
      required: [terms, total]
    CheckRequest:
      type: object
      properties:
        text:
          type: string
          description: Up to 2 million characters.
          examples: [We did a decision.]
        texts:
          type: array
          description: Several texts of one language, in place of `text`.
          items: {type: string}
        lang:
          type: string
          description: Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in
            `EN-us` or `fr_CA`.
          examples: [en]
        corpus:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: A stored corpus; by default the reference.
          examples: [europarl-sample]
        min_confidence: {type: number, minimum: 0.0, maximum: 1.0, description: The floor for matches. The default suits the
            language model.}
        seconds: {type: number, minimum: 0.0, description: Answer after this long with the matches that are ready.}
      additionalProperties: false
    Edit:
      type: object
      properties:
        start: {type: integer, description: In code points of the text as it was sent.}
        end: {type: integer}
        text: {type: string, description: To put in place of that span.}
      required: [end, start, text]
    Suggestion:
      type: object
      properties:
        replacement:
          type: string
          description: The new word, inflected to fit; empty where a word is to go.
          examples: [made]
        edits:
          type: array
          description: The whole change in text order, with any article or particle that it affects.
          items: {$ref: '#/components/schemas/Edit'}
        phrase:
          type: string
          description: The collocation that it makes.
          examples: [make a decision]
        attested: {type: boolean, description: False if only the language model gives it.}
        frequency: {type: integer, description: Of that collocation in the reference.}
        example:
          description: From the reference; null unless it is attested.
          anyOf:
          - {$ref: '#/components/schemas/Example'}
          - {type: 'null'}
      required: [attested, edits, example, frequency, phrase, replacement]
    Match:
      type: object
      properties:
        start: {type: integer, description: In code points of the text as it was sent.}
        end: {type: integer}
        word:
          type: string
          description: The text from `start` to `end`.
          examples: [did]
        type:
          type: string
          description: Of the unusual pair.
          examples: [V-O]
        phrase:
          type: string
          description: That pair in words.
          examples: [do a decision]
        frequency: {type: integer, description: Of that pair in the reference.}
        confidence:
          type: number
          description: The chance that the word is a slip, from 0 to 1.
          examples: [0.97]
        message: {type: string}
        sentence:
          type: array
          minItems: 2
          maxItems: 2
          description: Its start and end.
          items: {type: integer}
        suggestions:
          type: array
          description: Best first; at least one.
          items: {$ref: '#/components/schemas/Suggestion'}
        document: {type: integer, description: 'With `texts`, which of them it is in, counted from 0.'}
      required: [confidence, end, frequency, message, phrase, sentence, start, suggestions, type, word]
    CheckReport:
      type: object
      properties:
        lang: {type: string}
        language_model:
          type: [string, 'null']
          description: The model that was asked; null if the answer is from counts alone.
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        matches:
          type: array
          description: In text order.
          items: {$ref: '#/components/schemas/Match'}
        unchecked: {type: integer, description: Sentences that there was no time for. Send the text again to have the rest.}
        reference_words: {type: integer, description: 'The reference''s size. With 0 and no language model, nothing can match.'}
      required: [building, lang, language_model, matches, reference_words, signature, unchecked]
    AlternativesRequest:
      type: object
      properties:
        text:
          type: string
          description: Up to 2 million characters.
          examples: [We did a decision.]
        offset:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'Of the cursor, in code points: in a word or at either end.'
          examples: [4]
        lang:
          type: string
          description: Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as in
            `EN-us` or `fr_CA`.
          examples: [en]
        corpus:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: A stored corpus; by default the reference.
          examples: [europarl-sample]
        limit: {type: integer, default: 10, minimum: 1, maximum: 100, description: The most to give.}
      required: [offset, text]
      additionalProperties: false
    Alternatives:
      type: object
      properties:
        start: {type: integer, description: In code points of the text as it was sent.}
        end: {type: integer}
        word:
          type: string
          description: The text from `start` to `end`.
          examples: [did]
        lang: {type: string}
        language_model:
          type: [string, 'null']
          description: The model that was asked; null if the answer is from counts alone.
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
        alternatives:
          type: array
          description: Best first. None for a word that is in no pair, or for no word.
          items: {$ref: '#/components/schemas/Suggestion'}
      required: [alternatives, building, end, lang, language_model, signature, start, word]
    LanguageToolForm:
      type: object
      properties:
        text:
          type: string
          description: The text to check.
          examples: [We did a decision.]
        data: {type: string, description: 'Instead, JSON with `text`, or with an `annotation` of text and markup.'}
        language:
          type: string
          description: A tag from `/v2/languages`, or `auto`.
          examples: [en-US]
        level: {type: string, description: '`picky` also gives matches that are less sure.'}
        srctext: {type: string, description: 'What the text translates, to check its terms against the glossaries.'}
        motherTongue: {type: string, description: The language of `srctext`; detected when left out.}
      required: [language]
      additionalProperties: false
    ExercisesRequest:
      type: object
      properties:
        word:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: Practise this word's collocations.
          examples: [decision]
        glossary: {type: string, maxLength: 200, pattern: '^[^\x00-\x08\x0e-\x1f]*$', description: Practise this glossary
            instead of a word.}
        text: {type: string, description: 'Or the collocations of this text, in its own sentences.'}
        lang:
          type: string
          description: By default the glossary's or the corpus's own, or detected in the text. One of en, fr, es, it, de,
            pt, nl, also written as in `EN-us` or `fr_CA`.
          examples: [en]
        corpus:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: A stored corpus; by default the reference.
          examples: [europarl-sample]
        type:
          type: array
          description: 'Keep these types only: V-O, S-V, A-N, N-N, V-P-N, N-P-N, V-Adv, A-Adv, V-P, A-P, N-P, P-N. May repeat.'
          examples:
          - [V-O]
          items: {type: string}
        pos:
          type: string
          enum: [noun, verb, adjective, adverb, preposition]
          description: The reading of `word`; by default its commonest.
        kind:
          type: string
          default: gap
          enum: [gap, choice]
          description: Gap-fill, or multiple choice.
        level:
          type: string
          enum: [easy, medium, hard]
          description: Keep this level only.
        choices: {type: integer, default: 4, minimum: 2, maximum: 6, description: 'The options to choose from, the answer
            included.'}
        limit: {type: integer, default: 10, minimum: 1, maximum: 200, description: The most exercises to make.}
        seed: {type: integer, default: 0, minimum: 0, maximum: 2147483647, description: The same seed gives the same exercises.}
        format:
          type: string
          default: json
          enum: [json, apkg, anki]
          description: Anything but `json` gives a file.
      additionalProperties: false
    Exercise:
      type: object
      properties:
        before:
          type: string
          description: The sentence up to the gap.
          examples: ['We have ']
        answer:
          type: string
          description: What the sentence has in the gap.
          examples: [made]
        after:
          type: string
          description: The rest of the sentence.
          examples: [' a decision.']
        accepted:
          type: array
          description: The answer, then for gap-fill the likeliest other words that are right.
          items: {type: string}
        hint:
          type: string
          description: The first letter, and a mark for each other one.
          examples: [m___]
        choices:
          type: array
          description: 'For `choice`: the answer and wrong words, shuffled.'
          items: {type: string}
        phrase:
          type: string
          description: The collocation practised.
          examples: [make a decision]
        lemmas:
          type: array
          items: {type: string}
        type: {type: string}
        frequency: {type: integer, description: In the reference.}
        level:
          type: string
          enum: [easy, medium, hard]
        attested: {type: boolean, description: False if the sentence is a pattern that the language model filled.}
        shortened: {type: boolean, description: Whether the sentence is one clause of the source's.}
        source: {$ref: '#/components/schemas/Source'}
      required: [accepted, after, answer, attested, before, frequency, hint, lemmas, level, phrase, shortened, source, type]
    ExerciseSet:
      type: object
      properties:
        exercises:
          type: array
          description: Easiest first. Fewer than `limit` if the evidence allows no more.
          items: {$ref: '#/components/schemas/Exercise'}
        shortfall: {type: string, description: 'If there are fewer than `limit`, or no language model judged them: why, and
            what to do.'}
        did_you_mean:
          type: array
          description: Near spellings of a `word` that gave nothing.
          items: {type: string}
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
        signature: {type: string, description: 'The version, model, rules, measure and corpora behind this.'}
      required: [building, did_you_mean, exercises, lang, signature]
    MarkRequest:
      type: object
      properties:
        before:
          type: string
          maxLength: 2000
          description: The exercise's sentence up to the gap.
          examples: ['We have ']
        answer:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: What the sentence has in the gap.
          examples: [made]
        after:
          type: string
          maxLength: 2000
          description: The rest of the sentence.
          examples: [' a decision.']
        given:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: What the learner typed.
          examples: [reached]
        lang:
          type: string
          description: The set's language; by default detected in the sentence. One of en, fr, es, it, de, pt, nl, also written
            as in `EN-us` or `fr_CA`.
          examples: [en]
      required: [answer, given]
      additionalProperties: false
    Marking:
      type: object
      properties:
        verdict:
          type: string
          enum: [right, unsure, wrong]
          description: '`unsure` if the word is unusual there, or no language model is ready to judge.'
        lang: {type: string}
        building:
          type: array
          description: Corpora and models that are not ready yet; ask again later.
          items: {type: string}
      required: [building, lang, verdict]
    Statistics:
      type: object
      properties:
        characters: {type: integer}
        sentences: {type: integer}
        words: {type: integer}
        pairs: {type: integer}
      required: [characters, pairs, sentences, words]
    Corpus:
      type: object
      properties:
        name: {type: string}
        lang: {type: string}
        starter: {type: boolean}
        shared:
          type: boolean
          description: Whether read keys and anonymous callers see it, and get answers from it.
          examples: [true]
        revision: {type: integer}
        building: {type: boolean}
        documents: {type: integer}
        words: {type: integer}
        languages:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Statistics'}
      required: [building, documents, lang, languages, name, revision, shared, starter, words]
    Corpora:
      type: object
      properties:
        corpora:
          type: array
          items: {$ref: '#/components/schemas/Corpus'}
        total: {type: integer}
      required: [corpora, total]
    NewCorpusRequest:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: Up to 64 letters, digits, dots, hyphens and underscores.
          examples: [debates]
        lang:
          type: string
          description: Of its originals; by default the server's. One of en, fr, es, it, de, pt, nl, also written as in `EN-us`
            or `fr_CA`.
          examples: [en]
        shared:
          type: boolean
          default: false
          description: Whether read keys and anonymous callers see it, and get answers from it.
          examples: [true]
      required: [name]
      additionalProperties: false
    SharingRequest:
      type: object
      properties:
        shared:
          type: boolean
          description: Whether read keys and anonymous callers see it, and get answers from it.
          examples: [true]
      required: [shared]
      additionalProperties: false
    Document:
      type: object
      properties:
        name: {type: string}
        digest: {type: string, description: Equal for equal texts.}
        words: {type: integer}
        languages:
          type: array
          items: {type: string}
      required: [digest, languages, name, words]
    Documents:
      type: object
      properties:
        documents:
          type: array
          items: {$ref: '#/components/schemas/Document'}
        total: {type: integer}
      required: [documents, total]
    NamedDocumentBody:
      type: object
      properties:
        name:
          type: string
          maxLength: 1000
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: If another text has it, a number is added.
          examples: [a.txt]
        text:
          type: string
          description: Paragraphs are set apart by blank lines.
          examples: [We reached a deal.]
        translations:
          type: [object, 'null']
          description: By language.
          examples:
          - {fr: …}
          additionalProperties: {type: string}
      required: [name, text]
      additionalProperties: false
    DocumentsRequest:
      type: object
      properties:
        documents:
          type: array
          minItems: 1
          description: Each with a name, a text and any translations.
          items: {$ref: '#/components/schemas/NamedDocumentBody'}
        replace: {type: boolean, default: false, description: A stored document gives way to any text of its name. By default
            it does so only to a revision.}
      required: [documents]
      additionalProperties: false
    DocumentsUpload:
      type: object
      properties:
        to:
          type: array
          description: The languages of the translations among the files. May repeat.
          items:
            type: string
            description: Language of the text; detected when left out. One of en, fr, es, it, de, pt, nl, also written as
              in `EN-us` or `fr_CA`.
            examples: [en]
        rule:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: 'How names pair up: a pattern with one * for each language.'
          examples: ['src/*.txt,done/*_v2.txt']
        line_aligned: {type: boolean, default: false, description: Line n of a translation translates line n of its original.}
        replace: {type: boolean, default: false, description: A stored document gives way to any text of its name. By default
            it does so only to a revision.}
        file:
          type: array
          description: A document, memory or archive. May repeat.
          items: {type: string, format: binary}
      required: [file]
      additionalProperties: false
    TranslatedStretch:
      type: object
      properties:
        start: {type: integer, description: In code points of the whole document.}
        end: {type: integer}
        text: {type: string, description: The translation.}
      required: [end, start, text]
    Excerpt:
      type: object
      properties:
        name: {type: string}
        digest: {type: string, description: Equal for equal texts.}
        words: {type: integer}
        languages:
          type: array
          items: {type: string}
        lang: {type: string}
        text: {type: string}
        start: {type: integer}
        characters: {type: integer, description: In the whole document.}
        translations:
          type: array
          description: With `to`, those of the sentences that are linked.
          items: {$ref: '#/components/schemas/TranslatedStretch'}
      required: [characters, digest, lang, languages, name, start, text, translations, words]
    ReplacementRequest:
      type: object
      properties:
        text:
          type: string
          description: Paragraphs are set apart by blank lines.
          examples: [We reached a deal.]
        translations:
          type: [object, 'null']
          description: By language.
          examples:
          - {fr: …}
          additionalProperties: {type: string}
      required: [text]
      additionalProperties: false
    Jobs:
      type: object
      properties:
        jobs:
          type: array
          description: Newest first.
          items: {$ref: '#/components/schemas/Job'}
        total: {type: integer}
      required: [jobs, total]
    NewGlossaryRequest:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
          pattern: ^[^\x00-\x08\x0e-\x1f]*$
          description: Letters, digits, spaces and `-_.`.
          examples: [house-style]
        lang:
          type: string
          description: Language of the phrases. One of en, fr, es, it, de, pt, nl, also written as in `EN-us` or `fr_CA`.
          examples: [en]
        to:
          type: [string, 'null']
          description: Language of the translations, if any. Any language, as a BCP 47 tag or by its English name.
          examples: [fr]
        shared:
          type: boolean
          default: false
          description: Whether read keys and anonymous callers see it, and get answers from it.
          examples: [true]
      required: [lang, name]
      additionalProperties: false
    Glossary:
      type: object
      properties:
        name: {type: string}
        lang:
          type: string
          description: Language of the phrases.
          examples: [en]
        to:
          type: [string, 'null']
          description: Language of the translations, if any.
          examples: [fr]
        shared:
          type: boolean
          description: Whether read keys and anonymous callers see it, and get answers from it.
          examples: [true]
        entries: {type: integer, description: The number of entries.}
      required: [entries, lang, name, shared, to]
    Glossaries:
      type: object
      properties:
        glossaries:
          type: array
          items: {$ref: '#/components/schemas/Glossary'}
        total: {type: integer}
      required: [glossaries, total]
    GlossaryChangesRequest:
      type: object
      properties:
        shared:
          type: boolean
          description: Whether read keys and anonymous callers see it, and get answers from it.
          examples: [true]
        to:
          type: string
          description: Language of the translations. It can be changed, or emptied, until an entry has one. Any language,
            as a BCP 47 tag or by its English name.
          examples: [fr]
      additionalProperties: false
    Entries:
      type: object
      properties:
        entries:
          type: array
          items: {$ref: '#/components/schemas/Entry'}
        total: {type: integer}
      required: [entries, total]
    NewEntryRequest:
      type: object
      properties:
        phrase:
          type: string
          description: In the glossary's `lang`.
          examples: [meet a condition]
        translation:
          type: string
          description: In the glossary's `to`.
          examples: [remplir une condition]
        type:
          type: string
          description: The phrase's type, such as V-O.
          examples: [V-O]
        note: {type: string, description: Free text.}
        example:
          type: string
          description: A sentence that uses the phrase.
          examples: [Both conditions were met.]
        source:
          type: string
          description: Where the example comes from.
          examples: [contract.docx]
        status:
          type: string
          enum: [preferred, admitted, forbidden]
          description: Of the translation, or of the phrase if it has none. A new entry is `admitted`.
          examples: [preferred]
      required: [phrase]
      additionalProperties: false
    EntryChangesRequest:
      type: object
      properties:
        type:
          type: string
          description: The phrase's type, such as V-O.
          examples: [V-O]
        note: {type: string, description: Free text.}
        example:
          type: string
          description: A sentence that uses the phrase.
          examples: [Both conditions were met.]
        source:
          type: string
          description: Where the example comes from.
          examples: [contract.docx]
        status:
          type: string
          enum: [preferred, admitted, forbidden]
          description: Of the translation, or of the phrase if it has none. A new entry is `admitted`.
          examples: [preferred]
        phrase:
          type: string
          description: In the glossary's `lang`.
          examples: [meet a condition]
        translation:
          type: string
          description: In the glossary's `to`.
          examples: [remplir une condition]
        expected:
          type: object
          description: Fields as you last read them. If one has changed since, the reply is a 409 with its present value.
          additionalProperties: {type: string}
      additionalProperties: false
    EntryRemovalRequest:
      type: object
      properties:
        expected:
          type: object
          description: Fields as you last read them. If one has changed since, the reply is a 409 with its present value.
          additionalProperties: {type: string}
      additionalProperties: false
    ImportRequest:
      type: object
      properties:
        file: {description: 'TBX, XLSX, CSV, or OmegaT''s tab-separated text.', type: string, format: binary}
        to:
          type: string
          description: The glossary's second language, if it has none and the file does not tell which. Any language, as a
            BCP 47 tag or by its English name.
          examples: [fr]
      required: [file]
      additionalProperties: false
    Place:
      type: object
      properties:
        line: {type: integer}
        text: {type: string}
      required: [line, text]
    Omission:
      type: object
      properties:
        kind:
          type: string
          enum: [sheet, row, column, language, concept, term, field]
        name: {type: string}
        reason: {type: string}
        count: {type: integer}
        places:
          type: array
          items: {$ref: '#/components/schemas/Place'}
      required: [count, kind, name, places, reason]
    Imported:
      type: object
      properties:
        added: {type: integer}
        duplicates: {type: integer, description: Entries that were there already.}
        completed: {type: integer, description: 'Stored entries that gained a translation, a status or another field.'}
        to: {type: string, description: 'The second language, if the glossary has just gained it.'}
        guesses:
          type: array
          description: How what the file leaves open was read, in sentences.
          items: {type: string}
        left_out:
          type: array
          description: 'What was not imported, and how often. Each has its first 1,000 places, or three if it has a `name`:
            a column''s heading, a language''s tag or a field''s name.'
          items: {$ref: '#/components/schemas/Omission'}
      required: [added, duplicates]
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          examples: [ok]
        version: {type: string}
      required: [status, version]
    Readiness:
      type: object
      properties:
        status: {type: string}
        cache:
          type: [string, 'null']
          description: 'The store in use: `redis` or `disk`.'
      required: [cache, status]
    Access:
      type: object
      properties:
        may_write: {type: boolean, description: 'False for a read key and an anonymous caller, who see only what is shared.'}
      required: [may_write]
    Samples:
      type: object
      properties:
        nouns:
          type: array
          items: {type: string}
        phrase: {type: string}
        rivals:
          type: array
          items: {type: string}
      required: [nouns, phrase, rivals]
    Language:
      type: object
      properties:
        model: {type: string}
        version:
          type: [string, 'null']
        licence:
          type: [string, 'null']
        state:
          type: string
          enum: [loaded, installed, on demand, not installed]
        engine:
          type: [string, 'null']
          enum: [fast, spacy, null]
        code: {type: string}
        name: {type: string}
        samples: {description: 'Words and a phrase to try, and two near-synonyms to compare.', $ref: '#/components/schemas/Samples'}
      required: [code, engine, licence, model, name, samples, state, version]
    Languages:
      type: object
      properties:
        languages:
          type: array
          description: Each has no `engine` until its model has been tried.
          items: {$ref: '#/components/schemas/Language'}
      required: [languages]
  responses:
    Error400:
      description: The body is not valid JSON, or was cut short.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error401:
      description: The server has API keys, and the call gives none of them.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error403:
      description: The key may only read, or the caller's address, host name or origin is not allowed.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error404:
      description: Something that the call names is not stored.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error409:
      description: It exists already, someone has changed it, or the job has ended.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error413:
      description: The input or the reply is past a limit, which the message names.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error422:
      description: A parameter or a file is wrong.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error429:
      description: The caller is past the rate limit.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
      headers:
        Retry-After:
          description: Seconds to wait, if that is known.
          schema: {type: integer}
    Error500:
      description: A fault in the service. Its log has the details.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
    Error503:
      description: The server is busy, the call took too long, or a model, a store or an outside service cannot be had now.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
      headers:
        Retry-After:
          description: Seconds to wait, if that is known.
          schema: {type: integer}
    Error507:
      description: The server's disk is full. Nothing was changed.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
