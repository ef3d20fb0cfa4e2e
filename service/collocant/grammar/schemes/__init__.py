"""Brings each parser's annotation scheme to that of `Tree`.

A scheme's `LABELS` renames its labels, and its `reshape` moves arcs so that content words are the heads.
"""

from collocant.grammar.schemes import clearnlp, tiger, ud

LABELS = {"ud": ud.LABELS, "treebank": ud.LABELS, "clearnlp": clearnlp.LABELS, "tiger": tiger.LABELS}
RESHAPE = {"ud": ud.reshape, "treebank": ud.reshape, "clearnlp": clearnlp.reshape, "tiger": tiger.reshape}
