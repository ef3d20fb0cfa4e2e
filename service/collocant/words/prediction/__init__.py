"""Collocates from the language model. It proposes words for the gaps in short frames, and vouches for phrases."""
