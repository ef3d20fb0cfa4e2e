"""Taking documents into a corpus: the jobs that admit, parse and publish them."""
