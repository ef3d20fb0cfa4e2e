"""Changes to a sentence's words, with what they ask of the small words before them: "an", "l'", "du"."""

from collocant.grammar.language import Grammar
from collocant.grammar.tree import Tree
from collocant.results import Edit


def span_of(tree: Tree, token: int) -> tuple[int, int]:
    """Where the token starts and ends in the whole text."""
    sentence = tree.sentence
    return sentence.offset + sentence.starts[token], sentence.offset + sentence.ends[token]


class Draft:
    def __init__(self, tree: Tree, grammar: Grammar) -> None:
        self.tree, self.grammar = tree, grammar
        self._edits: dict[int, Edit] = {}  # by the first token that each touches

    @property
    def edits(self) -> list[Edit]:
        return [edit for _, edit in sorted(self._edits.items())]

    def cased(self, token: int, text: str) -> str:
        """The text with the capitals and the kind of apostrophe that the writer has there."""
        sentence = self.tree.sentence
        written = sentence.text[sentence.starts[token] : sentence.ends[token]]
        if "’" in sentence.text:
            text = text.replace("'", "’")
        if written.isupper() and (len(written.rstrip("'’")) > 1 or sentence.text.isupper()):
            return text.upper()
        return text[:1].upper() + text[1:] if written[:1].isupper() else text

    def put(self, token: int, word: str) -> None:
        start, end = span_of(self.tree, token)
        self._edits[token] = {"start": start, "end": end, "text": self.cased(token, word)}

    def remove(self, token: int) -> None:
        """Removes a word and the space before it. The sentence's first word has none, and is never removed."""
        self._edits[token] = {
            "start": span_of(self.tree, token - 1)[1],
            "end": span_of(self.tree, token)[1],
            "text": "",
        }

    def append(self, token: int, word: str) -> None:
        end = span_of(self.tree, token)[1]
        edit = self._edits.setdefault(token, {"start": end, "end": end, "text": ""})
        edit["text"] += f" {word.upper() if self.tree.sentence.text.isupper() else word}"

    def replace(self, token: int, word: str, noun_traits: int) -> None:
        """Put a word in, and suit the words before it to its first sound."""
        self.put(token, word)
        first, preposition, determiner = self._opening(token)
        if first < token:
            old, new = (self._lead(preposition, determiner, it, noun_traits) for it in (self.tree.forms[token], word))
            if old != new:
                self._put_lead(first, token, new)
        elif token:
            self._elide(token, word)

    def introduce(self, token: int, preposition: str, noun_traits: int, determiner: str = "") -> None:
        """Put a preposition in, contracted with any article. `determiner` takes the place of the one that is there."""
        tree, words = self.tree, self.grammar.words
        article = words.contractions.get(tree.forms[token], "").partition(" ")[2]
        rest = token + 1
        if rest + 1 < len(tree.forms) and tree.pos[rest] == "DET" and not article:
            article, rest = tree.forms[rest], rest + 1
        if rest == len(tree.forms):
            self.put(token, preposition)
            return
        lead = self._lead(preposition, determiner or article, tree.forms[rest], noun_traits)
        if rest == token + 2 and lead.rstrip() == f"{preposition} {article}":
            lead, rest = f"{preposition} ", token + 1
        self._put_lead(token, rest, lead)

    def _opening(self, token: int) -> tuple[int, str, str]:
        """The preposition and article right before a word, and the first token of those."""
        tree, words = self.tree, self.grammar.words
        first, preposition, determiner = token, "", ""
        if first and tree.pos[first - 1] == "DET" and tree.forms[first - 1] not in words.contractions:
            first, determiner = first - 1, tree.forms[first - 1]
        before = tree.forms[first - 1] if first else ""
        if before in words.contractions and not determiner:
            preposition, _, determiner = words.contractions[before].partition(" ")
        elif before in words.prepositions and words.contractions:
            preposition = before
        return first - bool(preposition), preposition, determiner

    def _lead(self, preposition: str, determiner: str, word: str, noun_traits: int) -> str:
        return self.grammar.wording.nominal(preposition, determiner, word, noun_traits).removesuffix(word)

    def _put_lead(self, first: int, word: int, lead: str) -> None:
        """Replaces the tokens from `first` up to that word. A line break between them and the word stays."""
        start, end, word_start = (
            span_of(self.tree, first)[0],
            span_of(self.tree, word - 1)[1],
            span_of(self.tree, word)[0],
        )
        lead, end = (lead.rstrip(), end) if lead.endswith(" ") and end < word_start else (lead, word_start)
        self._edits[first] = {"start": start, "end": end, "text": self.cased(first, lead)}

    def _elide(self, token: int, word: str) -> None:
        before = self.tree.forms[token - 1]
        if (suited := self.grammar.wording.shortened(before, word)) != before:
            self._put_lead(token - 1, token, suited if suited.endswith("'") else f"{suited} ")
