"""Finds the pairs of words in a parsed sentence. `analysis.py` lists the steps in order."""
