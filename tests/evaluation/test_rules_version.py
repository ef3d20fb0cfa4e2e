import shutil

import pytest

from collocant.grammar.analysis import RULES_VERSION
from collocant.grammar.rules import Rules
from collocant.languages import LANGUAGES
from evaluation import rules

ADVICE = "If the change is meant, raise RULES_VERSION. Then run `python -m evaluation.rules`."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_what_the_rules_find_changes_only_with_their_version(lang):
    version, digests = rules.recorded()
    assert (RULES_VERSION, rules.digest(lang)) == (version, digests.get(lang)), ADVICE


def test_a_change_is_not_recorded_under_the_old_version(tmp_path, monkeypatch):
    folder = shutil.copytree(rules.FOLDER, tmp_path / "parses")
    pairs = Rules.pairs
    monkeypatch.setattr(Rules, "pairs", lambda self: pairs(self)[1:])
    with pytest.raises(SystemExit, match="Raise RULES_VERSION"):
        rules.record(folder)
    assert rules.recorded(folder) == rules.recorded()
