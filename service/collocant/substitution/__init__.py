"""Putting one word in the place of another in a sentence, for the checker and the exercises."""
