"""The labels and the scripts behind the fitted numbers of exercises. All labels are model-labelled.

- `options.tsv`: gaps with candidate options, each `wrong` or `possible` there. `risk.py` fits its weights to them.
  An option is written `form=lemma` where the two differ.
- `read-through.tsv`: items for other words, written after the fit and read to count the faulty ones. An option is
  `possible` if a teacher would accept it, and `doubtful` if it is grammatical but odd. The `answer` is `right`,
  `doubtful` or `wrong`.
- `patterns.tsv`: look-up's best verbs for some nouns, each `right` or `wrong` as the answer of a pattern.
- `answers.tsv`: model-written gaps with right and wrong answers, on which the limits for marking were set.

In a sentence, [ ] marks the gap and { } the collocation's other word. Sentences that are not patterns are from the
starters, whose sources the manual's page on corpora credits.
"""
