"""From a phrase to its renderings. `evidence` runs steps 3 to 5.

1. `query` reads the phrase as pairs, and `slots` as words that need form none.
2. `hits` finds the pairs in linked sentences, and `phrases` finds the words and chooses between the two.
3. `contexts` reads those links, and `collocant.alignment.words` gives the odds that each target word stands for one of
   the query's. A link is a sentence, or a few, with its translation.
4. `candidates` chooses the best single word, or the best two that one of the `ties` joins, in each context.
5. `matches` grows those choices into whole expressions.
6. `renderings` gathers equal matches, and gives each rendering its `confidence` and a wording.
"""
