"""How good the answers are: the measures, their cases, and the fitting of each tuned number. See docs/evaluation.md."""
