"""A corpus's terms: the words and phrases that belong to its subject."""
