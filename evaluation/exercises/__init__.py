"""The labels and the script behind the thresholds of exercises. All labels are model-labelled.

- `options.tsv`: multiple-choice items whose options had passed the limits on the sentence and the partner, which are
  round figures chosen by eye. The limit on the bare phrase was set on these items.
- `read-through.tsv`: items written afterwards, read to count those with a second right option.
  A `doubtful` option is grammatical, but hardly makes sense.
- `answers.tsv`: model-written gaps with right and wrong answers, on which the limits for marking were set.

In a sentence, [ ] marks the gap and { } the collocation's other word. The items' sentences are from the starters,
whose sources the manual's page on corpora credits.
"""
