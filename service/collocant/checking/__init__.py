"""Finding words that do not go with their neighbours, and what to write in their place.

`places` says which words are judged. `corpus_evidence` and `model_evidence` propose candidates and describe them in
numbers, `scorer` weighs those, and `judging` takes a sentence through these steps. `substitution` does the inflection.
"""
