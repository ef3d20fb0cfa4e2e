"""Exercises for learners, from real sentences."""

import flask

from collocant.api.attachments import attachment
from collocant.api.blueprint import Blueprint, service
from collocant.exercises.anki import anki_notes, anki_package
from collocant.exercises.requests import ExercisesRequest, MarkRequest
from collocant.exercises.results import ExerciseSet, Marking

blueprint = Blueprint("exercises", __name__, description="Exercises for learners, from real sentences")


@blueprint.post("/exercises")
@blueprint.takes(ExercisesRequest, formats=["apkg", "anki"])
@blueprint.gives(ExerciseSet)
def exercises(request: ExercisesRequest, form: str) -> flask.Response:
    """Make gap-fill or multiple-choice exercises for a word, a glossary or a text.

    The format `apkg` is a package for Anki, and `anki` a text file for its import.
    """
    made = service().teacher.exercises.run(request)
    if form == "apkg":
        return attachment(anki_package(made), "application/octet-stream", "collocations.apkg")
    if form == "anki":
        return attachment(anki_notes(made), "text/plain", "collocations-anki.txt")
    return flask.jsonify(made)


@blueprint.post("/exercises/mark")
@blueprint.takes(MarkRequest)
@blueprint.gives(Marking)
def mark_answer(request: MarkRequest) -> flask.Response:
    """Judge a typed answer in the exercise's sentence."""
    return flask.jsonify(service().teacher.mark.run(request))
