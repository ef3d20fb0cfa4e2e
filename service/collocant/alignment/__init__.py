"""Parallel texts: pairing their files, and aligning their sentences and their words."""
