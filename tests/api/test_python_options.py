"""Options given in Python, where no schema has read them."""

import numpy as np
import pytest

from collocant.errors import InvalidInputError
from tests.texts import DOCUMENTS, WEATHER

CALLS = {
    "extract": lambda service, **options: service.extract(WEATHER, **options),
    "stored": lambda service, **options: service.extractor.extract_stored("own", **options),
    "collocates": lambda service, **options: service.collocates("rain", **options),
    "sketch": lambda service, **options: service.lookup.sketch("rain", **options),
    "concordance": lambda service, **options: service.profiles.concordance(word="rain", **options),
    "exercises": lambda service, **options: service.teacher.exercises(word="rain", **options),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_none_is_an_option_not_given(service, store, call):
    store("own", DOCUMENTS)
    assert call(service, type=None, limit=None, lang=None) == call(service)


@pytest.mark.parametrize("call", [*CALLS.values(), lambda service, **it: service.translate("heavy rain", "fr", **it)])
@pytest.mark.parametrize(("name", "value"), [("type", 3), ("type", [None]), ("lang", ["en"]), ("colour", "red")])
def test_a_wrong_option_is_named(service, call, name, value):
    with pytest.raises(InvalidInputError, match=name):
        call(service, **{name: value})


def test_any_collection_is_a_list_and_any_whole_number_an_integer(service):
    assert service.extract(WEATHER, type={"A-N"}, limit=np.int64(2)) == service.extract(WEATHER, type="A-N", limit=2)
    with pytest.raises(InvalidInputError, match="limit: Not a valid integer"):
        service.extract(WEATHER, limit="many")
