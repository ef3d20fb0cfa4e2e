"""Corpora that can be downloaded by name."""

from collocant.corpora.intake.ready.table import STARTERS, read_ready, ready_corpus

__all__ = ["STARTERS", "read_ready", "ready_corpus"]
