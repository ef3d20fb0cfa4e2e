"""Exercises as cloze notes for Anki: a package with its own note type, or a text file for the stock one."""

import csv
import html
import io
import sqlite3
import time
import zipfile
from contextlib import closing
from itertools import count

from collocant.exercises.results import Exercise, ExerciseSet
from collocant.formats.text import one_line
from collocant.languages import LANGUAGES

_HEADER = "#separator:Tab\n#html:true\n#notetype:Cloze\n#tags column:3\n"
# These would end a cloze, or start a sound, a formula or another cloze.
_AS_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "{}:[\\"}


# Anki knows a note type by this number, so it must change if the fields do.
_NOTE_TYPE_ID = 1_683_204_517
_DECK_ID = 1_927_461_083
_FRONT = "{{cloze:Text}}"
_STYLE = ".card { font: 22px/1.5 sans-serif; text-align: center; } .cloze { font-weight: bold; color: #2a7de1; }"


def anki_package(made: ExerciseSet) -> bytes:
    """An `.apkg` file. A gap that is imported again updates its note, and keeps the learner's progress."""
    import genanki  # slow to import

    note_type = genanki.Model(
        _NOTE_TYPE_ID,
        "Collocant gap",
        fields=[{"name": "Text"}, {"name": "Notes"}],
        templates=[{"name": "Gap", "qfmt": _FRONT, "afmt": _FRONT + "<hr id=answer>{{Notes}}"}],
        css=_STYLE,
        model_type=genanki.Model.CLOZE,
    )
    deck = genanki.Deck(_DECK_ID, f"Collocant::{LANGUAGES[made['lang']].name}")
    for exercise in made["exercises"]:
        *fields, tags = (_encodable(it) for it in _note(exercise, made["lang"]))
        identity = genanki.guid_for(*(_encodable(exercise[part]) for part in ("before", "answer", "after")))
        deck.add_note(genanki.Note(note_type, fields, tags=tags.split(), guid=identity))
    # `Package.write_to_file` would leave the notes, which may be a user's own text, in a temporary file.
    archive, now = io.BytesIO(), time.time()
    with (
        closing(sqlite3.connect(":memory:")) as collection,
        zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped,
    ):
        genanki.Package(deck).write_to_db(collection.cursor(), now, count(int(now * 1000)))
        collection.commit()
        zipped.writestr("collection.anki2", collection.serialize())
        zipped.writestr("media", "{}")
    return archive.getvalue()


def anki_notes(made: ExerciseSet) -> bytes:
    """A text file. It asks for the note type "Cloze", which has another name where Anki is not in English."""
    notes = io.StringIO()
    rows = (_note(exercise, made["lang"]) for exercise in made["exercises"])
    csv.writer(notes, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    return (_HEADER + notes.getvalue()).encode(errors="replace")


def _note(exercise: Exercise, lang: str) -> tuple[str, str, str]:
    hint = " / ".join(exercise.get("choices", [exercise["hint"]]))
    cloze = f"{{{{c1::{_escaped(exercise['answer'])}::{_escaped(hint)}}}}}"
    others, source = exercise["accepted"][1:], exercise["source"]
    back = [exercise["phrase"], others and f"Also right: {', '.join(others)}", source.get("corpus")]
    return (
        one_line(_escaped(exercise["before"]) + cloze + _escaped(exercise["after"])),
        "<br>".join(one_line(_escaped(line)) for line in back if line),
        f"collocant {lang} {exercise['type']} {exercise['level']}",
    )


def _encodable(text: str) -> str:
    """Half a surrogate pair, which JSON can carry, becomes a question mark."""
    return text.encode(errors="replace").decode()


def _escaped(text: str) -> str:
    return html.escape(text, quote=False).translate(_AS_ENTITIES)
