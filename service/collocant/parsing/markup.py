"""Inline tags, entities and placeholders, as translation tools and programs leave them in a text."""

import html
import re
from html.entities import html5

from collocant.parsing.cleaning import GLUE, TAIL, visible
from collocant.parsing.lexicons import listed
from collocant.parsing.note_marks import superscript

# The parser reads a placeholder as a name or a number, which keeps the sentence's shape and is in no pair.
STAND_IN, COUNT_STAND_IN = "X1", "3"
# White space that takes the place of a tag: of one between words, and of one between paragraphs.
GAPS = _WORD_GAP, _PARAGRAPH_GAP = "\u2008\u2029"

BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form "  # noqa: SIM905
    "h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul".split()
)
_INLINE = {"a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "wbr"}
_BREAK = re.compile(r"""<(?:\w+:)?(?:br|lb|tab|cr)\d*\b|=["'](?:lb|xlf:lb|\s+)["']""", re.IGNORECASE)
_ATTRIBUTE = r"""\s+[\w:.@-]+\s*=\s*(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^\s"'<>]+)"""
_TAG = re.compile(
    rf"""<(?:
        (?i:sup>(?P<raised>[^<>]{{1,30}})</sup>)
      | /?(?P<name>[A-Za-z][\w:.-]*|\d{{1,3}})(?:{_ATTRIBUTE}(?:{_ATTRIBUTE}|\s+[a-z]+)*)?\s*/?>
      | !--[^<>]*-->
    )""",
    re.VERBOSE,
)
_CAT_TAG = re.compile(r"\{(?:\d+|[biu^_]{1,3})>|<(?:\d+|[biu^_]{1,3})\}|\[\d+\}|\{\d+\]")  # of Phrase and memoQ
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z]\w{1,30});")

_PLURAL_CHOICE = re.compile(  # ICU's "{n, plural, one {# file} other {# files}}"
    r"(\{\w+, *(?:plural|select\w*),[^{}]*(?:\{[^{}]*\}[^{}]*)*?other *\{)((?:[^{}]|\{\w+\})*)(\}\s*\})"
)
_PLACEHOLDER = re.compile(
    r"""(?=[$%\#{:<&])(?:
      [$%\#]?\{\{[^{}\n]{1,80}\}\}\}? | \{%[^{}\n]{1,80}%\}          # {{ amount }}, {% if paid %}
    | \{\ [$-]?[\w-]{1,40}\ \} | \{[^\W\d]\w+(?:\ \w{2,}){1,2}\}      # { $name }, {first name}
    | <%[=-]?[^<>\n]{1,80}%> | %<\w+>[-\d.]*[sdif] | \$t\([\w.:]+\)  # <%= name %>, %<name>s, $t(key)
    | [$%\#]?\{\$?[\w.-]{0,40}(?:[:!][^{}\s]{1,20}|,\ ?(?:number|date|time)[^{}]{0,30})?\}  # {0}, ${vendor}, {n:.2f}
    | (?<!\d)%(?: \(\w+\)[-\d.]*[sdifr] | [A-Za-z_]\w+% | L?\d\$?(?![\w$.]\w|\w)     # %(name)s, %name%, %1
                | (?:\d\$)?(?:s|@|[-+]?\d*(?:\.\d+)?(?:ll?|z)?[sdiuf](?![a-z])) )     # %s, %1$s, %.2f
    | \$[A-Za-z_]\w+\$? | \$\(\w+\) | (?<![^\s"'(]):[a-z_]{3,}\b       # $name, $(name), :attribute
    | (?<!\w)(?:<[A-Za-z][\w -]{0,30}>(?!\w)|&[A-Za-z][\w.]{2,};)      # <file name>, &brand;
    )""",
    re.VERBOSE,
)
_COUNT = re.compile(r"count|num(?!e)|total|\bn\b|^%(?:\(\w+\))?[\d$.lz+-]*[diuf]$", re.IGNORECASE)
# Emphasis typed around words, the "&" or "_" before a menu's shortcut key, and a line break written as "\n".
_TYPED_MARK = re.compile(
    r"(?=[*_&])(?:(?<![^\s\"“(])(?:\*{1,3}|_{1,2}|&)(?=[^\W\d_]{2})|(?<=[^\W_])_{1,2}(?!\w)|(?<=\w\w)\*\*+(?![\w*]))"
)
_SHORTCUT_WITHIN = re.compile(r"\b([^\W\d_]{1,30})[&_]([a-zß-ÿ]{1,30})\b")  # "Sa&ve"
_TYPED_BREAK = re.compile(r"(?P<path>\b[A-Z]:\\\S*)|(?<=[\w.!?,])(?:\\[rnt])+(?![a-z]*[\\{])")
_LAST_LETTERS, _FIRST_LETTERS = re.compile(r"[^\W\d_]*\Z"), re.compile(r"[^\W\d_]*")
_REACH = 200  # characters to look for the word beside a tag, past any other tags


def hide_tags(text: str, lang: str) -> str:
    """Puts fillers in place of inline tags, and reads entities. Every word keeps its offset."""
    if "<" in text:
        text = _TAG.sub(lambda tag: _hidden_tag(tag, lang), text)
    if "{" in text:
        text = _CAT_TAG.sub(lambda tag: GLUE * len(tag[0]), text)
    return _ENTITY.sub(_read_entity, text) if "&" in text else text


def without_tags(text: str, lang: str) -> str:
    """Leaves out inline tags, and reads entities. Placeholders stay. `lang` may be empty if it is not served."""
    if (hidden := hide_tags(text, lang)) == text:
        return text
    return " ".join(visible(hide_tags(visible(hidden), lang)).split())  # Some tools escape their markup twice.


def hide_placeholders(text: str, lang: str) -> str:
    """Puts a stand-in in place of each placeholder, and hides the marks that programs and people type around words."""
    if "{" in text:
        text = _PLURAL_CHOICE.sub(_general_choice, text)
    text = _PLACEHOLDER.sub(lambda found: _hidden_placeholder(found, lang), text)
    if "\\" in text:
        text = _TYPED_BREAK.sub(lambda found: found["path"] or _WORD_GAP * len(found[0]), text)
    if "&" in text or "_" in text:
        text = _SHORTCUT_WITHIN.sub(lambda it: it[1] + GLUE + it[2] if listed(it[1] + it[2], lang) else it[0], text)
    return _TYPED_MARK.sub(lambda found: GLUE * len(found[0]), text)


def _hidden_tag(tag: re.Match[str], lang: str) -> str:
    written, name = tag[0], (tag["name"] or "").lower()
    if tag["raised"]:
        raised = superscript(tag.string[max(0, tag.start() - _REACH) : tag.start()], tag["raised"])
        return (GLUE * len("<sup>") + raised).ljust(len(written), GLUE)
    if name in BLOCKS:
        return _PARAGRAPH_GAP * len(written)
    if _BREAK.search(written) or (written.endswith("/>") and _parts_words(tag, lang)):
        return _WORD_GAP * len(written)
    # A lone word in angle brackets, such as "<file>" or "<Enter>", is a placeholder.
    is_bare = written[1:-1].isalpha() and name not in _INLINE
    if is_bare and f"</{written[1:]}" not in tag.string[tag.end() : tag.end() + 10 * _REACH]:
        return written
    return GLUE * len(written)


def _parts_words(code: re.Match[str], lang: str) -> bool:
    """Whether a code with no space around it stands between two words, and not within one or before a comma."""
    import wordfreq

    before = visible(_TAG.sub("", code.string[max(0, code.start() - _REACH) : code.start()]))
    after = visible(_TAG.sub("", code.string[code.end() : code.end() + _REACH]))
    if not after[:1].isalnum() or not (before[-1:].isalnum() or before.endswith(tuple(".,;:!?"))):
        return False
    head, tail = _LAST_LETTERS.findall(before[-40:])[0], _FIRST_LETTERS.findall(after)[0]
    if not (head and tail.islower() and lang):
        return True
    joined, *halves = (wordfreq.zipf_frequency(word, lang, "small") for word in (head + tail, head, tail))
    # On the Zipf scale, 9 less than the halves' sum is how often they meet by chance. "a way" does so far more often.
    return joined <= sum(halves) - 7 if joined else any(halves)


def _read_entity(entity: re.Match[str]) -> str:
    if entity[0][1] != "#" and entity[0][1:] not in html5:
        return entity[0]
    character = html.unescape(entity[0])
    return " " * len(entity[0]) if character.isspace() else character.ljust(len(entity[0]), TAIL)


def _general_choice(choices: re.Match[str]) -> str:
    return GLUE * len(choices[1]) + choices[2].replace("#", COUNT_STAND_IN) + GLUE * len(choices[3])


def _hidden_placeholder(found: re.Match[str], lang: str) -> str:
    """A placeholder that touches a word stands for a tag, as in "take a {1}decision{2}"."""
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    if before.isalpha() or after.isalpha() or found[0].startswith("{%"):
        return (_WORD_GAP if _parts_words(found, lang) else GLUE) * len(found[0])
    return (COUNT_STAND_IN if _COUNT.search(found[0]) else STAND_IN).ljust(len(found[0]), TAIL)
