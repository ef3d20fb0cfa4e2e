"""Fits the weights that tell terms from other words and phrases."""
