"""From a collocation to its renderings. Each step is a module, and `evidence` runs steps 2 to 5.

1. `query` finds the words and pairs that are to be translated.
2. `contexts` reads the links that hold them. A link is a sentence, or a few, with its translation.
3. `collocant.alignment.words` gives the odds that each target word stands for one of the query's.
4. `candidates` chooses the best pair or single word in each context.
5. `matches` completes those choices with third words and with what the parser missed.
6. `renderings` gathers equal matches, and gives each rendering its `wording` and its `confidence`.
"""
