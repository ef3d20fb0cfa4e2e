"""Background jobs."""

from http import HTTPStatus

import flask

from collocant.api.blueprint import Blueprint, service
from collocant.corpora.requests import JobListRequest
from collocant.corpora.results import JobResult, JobsResult, job_result
from collocant.storage.jobs import Job

blueprint = Blueprint("jobs", __name__, description="Background jobs")


def accepted(job: Job) -> flask.Response:
    reply = flask.jsonify(job_result(job))
    reply.status_code, reply.location = HTTPStatus.ACCEPTED, flask.url_for("jobs.get_job", job_id=job.id)
    return reply


@blueprint.get("/jobs")
@blueprint.takes(JobListRequest, location="query")
@blueprint.gives(JobsResult)
def list_jobs(request: JobListRequest) -> flask.Response:
    """List jobs."""
    return flask.jsonify(service().corpora.list_jobs.run(request))


@blueprint.get("/jobs/<job_id>")
@blueprint.gives(JobResult)
def get_job(job_id: str) -> flask.Response:
    """Show a job's progress, or what it did."""
    return flask.jsonify(job_result(service().corpora.jobs.get(job_id)))


@blueprint.delete("/jobs/<job_id>")
@blueprint.gives(JobResult)
def cancel_job(job_id: str) -> flask.Response:
    """Cancel a job, leaving its corpus as it was."""
    return flask.jsonify(job_result(service().corpora.cancel(job_id)))
