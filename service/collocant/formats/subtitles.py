"""What is said in a file of subtitles, joined across its cues."""

import re
from collections.abc import Iterator

import pysubs2
import webvtt

from collocant.errors import InvalidInputError
from collocant.parsing.markup import without_tags

_LONG_PAUSE = 3  # After this many seconds, a cue that begins with a capital begins a paragraph.
_LONGEST_CUE = 20_000  # characters; the libraries' time grows with the square of a cue's length
_NOT_SAID = re.compile(r"\[[^\[\]]*\]|^\W*\([^()]*\)$|\([A-ZÀ-Þ ]{3,}\)|[♪♫]|\{\\[^{}]*\}")  # sounds and styles
_NEW_SPEAKER = re.compile(r"(?:[-–—]|>>)+\s*(?:[A-ZÀ-Þ][A-ZÀ-Þ\d .]+:\s)?|[A-ZÀ-Þ][A-ZÀ-Þ\d .]+:(?:\s|$)")
_DOTS_BETWEEN_CUES = re.compile(r"(?:(?:\.\.\.|…)\n(?:\.\.\.|…)?|\n(?:\.\.\.|…)) ?(?=[a-zß-ÿ])")

_Cue = tuple[float, float, str]  # its start and end in seconds, and its lines


def read_subtitles(source: str) -> list[str]:
    paragraphs: list[list[str]] = [[]]
    last_line, last_end = "", 0.0
    for start, end, text in _cues(source):
        for line in filter(None, (_NOT_SAID.sub("", without_tags(it, "")).strip() for it in text.splitlines())):
            if line == last_line and start <= last_end:  # Rolling captions show each line again in the next cue.
                continue
            speaker = _NEW_SPEAKER.match(line)
            said = line[speaker.end() if speaker else 0 :]
            if (speaker or start - last_end > _LONG_PAUSE) and not said.lstrip(".… ")[:1].islower():
                paragraphs.append([])
            paragraphs[-1].append(said)
            last_line, last_end = line, end
        last_end = max(last_end, end) if start <= last_end else last_end
    return [" ".join(_DOTS_BETWEEN_CUES.sub(" ", "\n".join(lines)).split()) for lines in paragraphs]


def _cues(source: str) -> Iterator[_Cue]:
    source = "\n".join(source.lstrip().splitlines())
    is_ass = source.startswith("[Script Info]")
    try:
        if max(map(len, source.split("\n" if is_ass else "-->"))) > _LONGEST_CUE:
            raise ValueError(f"more than {_LONGEST_CUE:,} characters pass without a time code")
        if source.startswith("WEBVTT"):  # pysubs2 would take its comments and the names of its cues for text.
            captions = webvtt.from_string(source).captions
            yield from ((it.start_in_seconds, it.end_in_seconds, it.text) for it in captions)
        elif source:
            events = pysubs2.SSAFile.from_string(source, "ass" if is_ass else "srt")
            if not events:
                raise ValueError("it has no time codes")
            yield from ((it.start / 1000, it.end / 1000, it.plaintext) for it in events if it.is_text)
    except (ValueError, IndexError, webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError) as error:
        raise InvalidInputError(f"The subtitles cannot be read: {error}.") from error
