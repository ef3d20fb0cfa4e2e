"""Stored corpora, in three parts: taking documents in, storing them, and reading them."""
