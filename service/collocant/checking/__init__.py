"""Finding words that do not go with their neighbours, and what to write in their place.

`places` says which words are judged, and `candidates` what could stand there. `corpus_evidence` and `model_evidence`
describe both in numbers, `scorer` weighs those, and `judging` takes a sentence through these steps.
"""
