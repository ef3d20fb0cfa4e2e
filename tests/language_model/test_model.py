import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collocant.language_model.model import Place
from collocant.language_model.registry import LanguageModels
from collocant.settings import Settings
from tests.language_model.tiny import WORDS, exact_log_probabilities, make_checkpoint

EXAM = Place.between("they ", "pass", " the exam.")


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    return make_checkpoint(tmp_path_factory.mktemp("tiny") / "checkpoint")


@pytest.fixture(scope="module")
def model(checkpoint):
    settings = Settings(language_models=True, language_model={"en": str(checkpoint)}, models_dir=checkpoint.parent)
    return LanguageModels(settings).get("en")


def test_predictions_are_those_of_the_checkpoint(model, checkpoint):
    exact = exact_log_probabilities(checkpoint, ["▁they", "<mask>", "<mask>", "▁the", "▁exam", "."])
    [predicted] = model.predict([EXAM], masks=2)
    assert predicted == pytest.approx(exact[1:3], abs=0.25)
    assert np.abs(exact[1] - exact[2]).max() > 1


def test_a_word_of_several_tokens_is_uncovered_from_left_to_right(model, checkpoint):
    place = Place.between("a ", "momentous", " decision")
    first, second = model.written(place)
    exact = exact_log_probabilities(checkpoint, ["▁a", "<mask>", "<mask>", "▁decision"])[1, first]
    exact += exact_log_probabilities(checkpoint, ["▁a", "▁moment", "<mask>", "▁decision"])[2, second]
    assert model.log_probabilities([place]) == pytest.approx([exact], abs=0.25)
    seen = exact_log_probabilities(checkpoint, ["▁a", "▁moment", "ous", "▁decision"])
    assert model.log_probabilities([place], masked=False) == pytest.approx([seen[1, first] + seen[2, second]], abs=0.25)


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=4), min_size=1, max_size=30))
def test_an_answer_does_not_depend_on_its_batch(model, sentences):
    places = [Place(" ".join(words), 0, len(words[0])) for words in sentences]
    alone = [model.log_probabilities([place])[0] for place in places]
    assert model.log_probabilities(places).tolist() == alone


@pytest.mark.parametrize(
    ("before", "word", "after"),
    [("", "they", " pass"), ("l'", "exam", ", it"), ("they ", "take the", " exam"), ("they ", "", "pass")],
)
def test_a_place_is_found_among_the_tokens(model, before, word, after):
    assert model.spelling(model.written(Place.between(before, word, after))) == word


def test_a_mask_that_a_user_wrote_is_text(model):
    assert len(model.written(Place.between("they ", "<mask>", " it"))) > 1


def test_a_long_sentence_is_read_around_the_place(model):
    near, far = (Place.between("it was " * count, "hard", " a" * 50) for count in (20, 200))
    assert np.array_equal(*model.states([near, far], masks=None))


def test_words_are_whole_tokens_in_latin_script(model):
    assert set(model.words) == set(WORDS)
    assert np.array_equal(model.embedding("pass"), model.embeddings[model.words["pass"]])


@pytest.mark.long
def test_the_english_model_knows_which_word_goes_here():
    model = LanguageModels(Settings(language_models=True)).get("en")
    [[predicted]] = model.predict([Place.between("Please ", "", "attention to the road.")])
    assert model.spelling([predicted.argmax()]) == "pay"
    made = Place.between("I ", "made", " a shower this morning.")
    wrong, right = model.log_probabilities([made, made.filled("took")])
    assert right > wrong + 3
