"""The glossaries' entries, as evidence for extraction, translation, checking and exercises."""
