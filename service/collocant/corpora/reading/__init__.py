"""Reading stored corpora: their counts, their parses and their text."""
