"""Each annotation scheme's trees, brought to the shape of `Tree`."""

from collocant.grammar.schemes import clearnlp, tiger, ud

LABELS = {"ud": ud.LABELS, "treebank": ud.LABELS, "clearnlp": clearnlp.LABELS, "tiger": tiger.LABELS}
RESHAPE = {"ud": ud.reshape, "treebank": ud.reshape, "clearnlp": clearnlp.reshape, "tiger": tiger.reshape}
