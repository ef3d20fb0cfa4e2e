"""A *unit* is a group of words that is counted and ranked, other than a pair of one of the grammar's types.

Chains, window pairs and induced relations are units. All are found in an index's columns.
"""
