"""What is known of one segment of a text that is being translated."""

import flask

from collocant.api.blueprint import Blueprint, service
from collocant.translation.segment import Segment, SegmentRequest


def add_routes(blueprint: Blueprint) -> None:
    """Adds these routes to the blueprint of translations, whose access rules they share."""

    @blueprint.post("/translate/segment")
    @blueprint.takes(SegmentRequest)
    @blueprint.gives(Segment)
    def translate_segment(request: SegmentRequest) -> flask.Response:
        """Give the translations of a segment's terms and collocations, and check its `target`."""
        return flask.jsonify(service().translator.segment.run(request))
