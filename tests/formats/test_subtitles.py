import pytest

from tests.formats.samples import cause_of, text_of

SRT = """1
00:00:01,000 --> 00:00:02,000
{\\an8}<i>We finally reached...</i>

2
00:00:02,100 --> 00:00:03,000
...an agreement
in 1999.

3
00:00:03,100 --> 00:00:04,000
- [door slams] Really?
- ANNA: Yes.
"""
VTT = """WEBVTT - A film
Kind: captions

NOTE a hidden comment

STYLE
::cue { color: red }

opening
00:01.000 --> 00:02.000 align:start
<v Tom>We <c.loud>finally</c><00:01.500> reached

00:02.000 --> 00:03.000
We finally reached
an&nbsp;agreement in 1999.

00:09.000 --> 00:10.000
Really?

00:10.000 --> 00:11.000
&gt;&gt; Yes.
"""
ASS = """[Script Info]
ScriptType: v4.00+

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\i1}We finally\\Nreached{\\i0}
Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,hidden
Dialogue: 0,0:00:02.00,0:00:03.00,Default,,0,0,0,,an agreement in 1999.\\N- Really?\\N- Yes.
"""
SAID = "We finally reached an agreement in 1999.\n\nReally?\n\nYes."


@pytest.mark.parametrize(("name", "source"), [("a.srt", SRT), ("a.txt", SRT), ("a.vtt", VTT), ("a.ass", ASS)])
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_only_what_is_said_is_read(name, source, encoding, line_end):
    assert text_of(name, source.replace("\n", line_end).encode(encoding)) == SAID


@pytest.mark.parametrize("name", ["a.srt", "a.vtt"])
def test_a_file_with_no_cues_is_named(name):
    assert "no time codes" in cause_of(name, "Just some words.")
    assert "20,000 characters" in cause_of(name, SRT + "{" * 30_000)
