"""The citation form of an expression, taken from its sentences.

An expression in one sentence is an instance. Its verb is cited as a dictionary would cite it, and the rest is quoted.
A quote has flaws if the sentence bends it, as a passive or a demonstrative does. The quotes then vote, the flawed ones
with less weight.
"""
