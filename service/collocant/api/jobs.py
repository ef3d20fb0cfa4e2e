"""Background jobs."""

from http import HTTPStatus
from typing import Any

import flask
from marshmallow import Schema, fields, validate

from collocant.api import schemas
from collocant.api.blueprint import Arguments, Blueprint, service
from collocant.api.schemas import about, nested_list
from collocant.corpora.intake.report import Report
from collocant.storage.jobs import STATES, Job

blueprint = Blueprint("jobs", __name__, description="Background jobs")


class JobsQuery(schemas.PageQuery):
    corpus = schemas.corpus("Only this corpus's jobs.")


class SkippedSchema(Schema):
    name = fields.String(required=True)
    reason = fields.String(required=True)


class NoteSchema(Schema):
    name = fields.String(required=True)
    note = fields.String(required=True)


class JobSchema(Schema):
    id = fields.String(required=True)
    corpus = fields.String(required=True)
    state = fields.String(required=True, validate=validate.OneOf(STATES), metadata=about("`done` once queries see it."))
    progress = fields.Float(required=True, metadata=about("From 0 to 1."))
    error = fields.String(required=True, allow_none=True)
    added = fields.Integer(required=True, metadata=about("Documents."))
    words = fields.Integer(required=True, metadata=about("In those documents."))
    replaced = fields.List(
        fields.String(), required=True, metadata=about("Stored documents that gave way to new ones.")
    )
    skipped = nested_list(SkippedSchema)
    notes = nested_list(NoteSchema, "Texts that went in under another name than they came with.")
    unpaired = fields.List(
        fields.String(), required=True, metadata=about("Files that found no translation or original.")
    )


class JobsSchema(Schema):
    jobs = nested_list(JobSchema, "Newest first.")
    total = fields.Integer(required=True)


def _shown(job: Job) -> dict[str, Any]:
    report = Report().as_json() | job.report
    return {name: getattr(job, name) for name in ("id", "corpus", "state", "progress", "error")} | report


def accepted(job: Job) -> flask.Response:
    reply = flask.jsonify(_shown(job))
    reply.status_code, reply.location = HTTPStatus.ACCEPTED, flask.url_for("jobs.get_job", job_id=job.id)
    return reply


@blueprint.get("/jobs")
@blueprint.arguments(JobsQuery, location="query")
@blueprint.response(200, JobsSchema)
def list_jobs(query: Arguments) -> flask.Response:
    """List jobs."""
    page, total = service().corpora.jobs.page(query.get("corpus"), query["limit"], query["offset"])
    return flask.jsonify(jobs=list(map(_shown, page)), total=total)


@blueprint.get("/jobs/<job_id>")
@blueprint.response(200, JobSchema)
def get_job(job_id: str) -> flask.Response:
    """Show a job's progress, or what it did."""
    return flask.jsonify(_shown(service().corpora.jobs.get(job_id)))


@blueprint.delete("/jobs/<job_id>")
@blueprint.response(200, JobSchema)
def cancel_job(job_id: str) -> flask.Response:
    """Cancel a job, leaving its corpus as it was."""
    return flask.jsonify(_shown(service().corpora.cancel(job_id)))
