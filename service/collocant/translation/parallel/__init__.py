"""Bitexts, which are texts with their translations: where they come from, and what is derived from them."""
