"""Runs the weights of spaCy's `sm` and `md` pipelines several times as fast as spaCy does. Start at `pipeline.py`."""


class UnsupportedPipelineError(Exception):
    """The pipeline has a part that the engine does not reproduce, so spaCy must run it."""


def require(condition: object, part: str) -> None:
    """Refuses the pipeline unless the condition holds. `part` names what the engine cannot reproduce."""
    if not condition:
        raise UnsupportedPipelineError(part)
