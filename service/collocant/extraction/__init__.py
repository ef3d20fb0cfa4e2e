"""Ranked lists of posted text, of files on this machine and of stored corpora.

`Extractor` takes a `Query` to one of three kinds of list: `pairs`, which an index has counted already; `units`, such as
chains, which are counted from the parses; and `chunks`, which need no parse.
"""
