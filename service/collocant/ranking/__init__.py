"""Counts the pairs of parsed text into an `Index`, adds indexes up in a `Pool`, and scores and ranks them."""
