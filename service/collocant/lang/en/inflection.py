"""How a new word is fitted into an English sentence."""

from collocant.grammar.inflection.inflector import Inflector

INFLECTOR = Inflector
