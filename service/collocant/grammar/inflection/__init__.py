"""Putting another word into a sentence, in the form that its place asks for. Each language has its own inflector."""
