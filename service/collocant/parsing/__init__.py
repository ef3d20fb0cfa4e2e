"""Turns text into parsed `Sentence` records. This is the only package that uses spaCy."""
