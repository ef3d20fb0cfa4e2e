import gzip
import json

import pytest

from collocant.languages import LANGUAGES
from evaluation import __main__ as command
from evaluation import treebank
from evaluation.floors import FLOORS, breaches
from evaluation.measures import MEASURES, renderings, translation
from tests.docs.pages import ROOT

TREEBANK = """# text = Schools play roles.
1 Schools school NOUN _ _ 2 nsubj
2 play play VERB _ _ 0 root
3 roles role NOUN _ _ 2 obj

# text = They took risks and steps.
1 They they PRON _ _ 2 nsubj
2 took take VERB _ _ 0 root
3 risks hazard NOUN _ _ 2 obj
4 and and CCONJ _ _ 5 cc
5 steps step NOUN _ _ 3 conj
"""
CONLLU = "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in TREEBANK.splitlines())


def test_a_treebank_requires_plain_arcs_and_allows_coordination():
    _, (_, words) = treebank.read(CONLLU)
    assert treebank.required(words) == {("V-O", "take", "hazard")}
    assert treebank.allowed(words) - treebank.required(words) == {("V-O", "take", "step"), ("S-V", "they", "take")}


def test_the_command_scores_the_treebank_and_sentences_that_it_is_given(tmp_path, capsys):
    (tmp_path / "ud").mkdir()
    (tmp_path / "ud/en_own-ud-dev.conllu.gz").write_bytes(gzip.compress(CONLLU.encode()))
    command.main(["pairs", "--data", str(tmp_path), "--treebank", "en_own", "--sentences", "1:"])
    figures = json.loads(capsys.readouterr().out.removeprefix("pairs"))
    assert figures == {"en precision": 0.5, "en recall": 0.0, "en F": 0.0, "en right pairs": 1}


def test_missing_data_is_an_error_and_no_score(tmp_path):
    with pytest.raises(SystemExit, match="has no alignment/"):
        command.main(["alignment", "--data", str(tmp_path)])


def test_a_translation_must_fill_every_slot():
    accepted = "faire/réaliser progrès; avancer"
    assert translation.accepts(accepted, ["faire", "de", "progrès"]) and translation.accepts(accepted, ["s'avancer"])
    assert not translation.accepts(accepted, ["faire"])


def test_a_rendering_may_lack_only_its_last_preposition():
    assert renderings.accepts("tenir compte de|prendre en compte", "Tenir compte")
    assert not renderings.accepts("tenir compte de|prendre en compte", "prendre compte")


@pytest.mark.parametrize(
    ("figures", "failing"),
    [({"mended": 0.3, "flagged": 0.1}, 0), ({"mended": 0.29, "flagged": 0.11}, 2), ({"mended": 0.9}, 1)],
)
def test_a_figure_past_its_bound_or_missing_is_a_breach(figures, failing):
    floors = [
        {"measure": "slips", "figure": "mended", "bound": "at least", "limit": "0.3"},
        {"measure": "slips", "figure": "flagged", "bound": "at most", "limit": "0.1"},
    ]
    assert len(list(breaches({"slips": figures}, floors))) == failing


def test_every_language_has_a_floor_and_none_needs_public_data():
    assert {row["figure"].split()[0] for row in FLOORS} >= set(LANGUAGES)
    assert not any(MEASURES[row["measure"]].data for row in FLOORS)


def test_the_manual_lists_every_measure():
    page = (ROOT / "docs/evaluation.md").read_text(encoding="utf-8")
    assert [name for name in MEASURES if f"`{name}`" not in page] == []
