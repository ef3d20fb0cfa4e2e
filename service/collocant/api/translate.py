"""Translations of collocations."""

import flask

from collocant.api import segment
from collocant.api.attachments import attachment
from collocant.api.blueprint import Blueprint, service
from collocant.translation.requests import (
    BilingualConcordanceRequest,
    BilingualListRequest,
    PostedTranslateRequest,
    TranslateRequest,
)
from collocant.translation.results import BilingualConcordance, BilingualList, Translation, bilingual_csv

blueprint = Blueprint("translate", __name__, description="How another language says a collocation")


@blueprint.get("/translate")
@blueprint.takes(TranslateRequest, location="query")
@blueprint.gives(Translation)
def translate(request: TranslateRequest) -> flask.Response:
    """Translate a collocation from the stored corpora and glossaries."""
    return flask.jsonify(service().translate.run(request))


@blueprint.post("/translate")
@blueprint.takes(PostedTranslateRequest)
@blueprint.gives(Translation)
def translate_posted(request: PostedTranslateRequest) -> flask.Response:
    """Translate a collocation from a posted text and its translation."""
    return flask.jsonify(service().translator.translate_posted.run(request))


segment.add_routes(blueprint)


@blueprint.get("/translate/concordance")
@blueprint.takes(BilingualConcordanceRequest, location="query")
@blueprint.gives(BilingualConcordance)
def bilingual_concordance(request: BilingualConcordanceRequest) -> flask.Response:
    """List a collocation's sentences beside their translations."""
    return flask.jsonify(service().translator.concordance.run(request))


@blueprint.get("/corpora/<name>/translations")
@blueprint.takes(BilingualListRequest, location="query", formats=["csv"], name="corpus")
@blueprint.gives(BilingualList)
def bilingual_list(request: BilingualListRequest, form: str) -> flask.Response:
    """List a corpus's best collocations with their translations."""
    listed = service().translator.top.run(request)
    if form == "json":
        return flask.jsonify(listed)
    return attachment(b"".join(bilingual_csv(listed["collocations"])), "text/csv", "translations.csv")
