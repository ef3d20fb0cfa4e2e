"""What the readers of ready corpora give."""

from collocant.corpora.intake.pending import IncomingPiece

Arrival = IncomingPiece
