"""A language is one folder of `lang/`, and shared code knows none by its code."""

import ast
from collections import Counter

import pytest

from collocant.alignment.sentences.everyday import MEANINGS
from collocant.grammar.language import grammar_of
from collocant.lang import module_of
from collocant.languages import FOLDERS, LANGUAGES, NAMES
from collocant.parsing.writing import writing_of

PACKAGE = FOLDERS.parent


def test_all_folders_have_the_same_files():
    files = {lang: {path.name for path in (FOLDERS / lang).iterdir() if path.is_file()} for lang in LANGUAGES}
    assert files == dict.fromkeys(LANGUAGES, set.union(*files.values()))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_folder_describes_its_own_language(lang):
    pipeline = LANGUAGES[lang].pipeline
    assert writing_of(lang).lang == grammar_of(lang).morphology.lang == lang
    assert pipeline["name"] in pipeline["checksums"]
    assert all(name.startswith(f"{lang}_") for name in pipeline["checksums"])
    assert callable(module_of(lang, "inflection").INFLECTOR)


def test_no_name_or_everyday_word_has_two_meanings():
    for groups in (NAMES.values(), MEANINGS):
        assert [word for word, count in Counter(word for it in groups for word in set(it)).items() if count > 1] == []


def singles_out_a_language(node):
    """Compares with a code, makes a table of codes, or imports from one folder. A default or an example may be one."""

    def codes(nodes):
        return sum(isinstance(it, ast.Constant) and it.value in LANGUAGES for it in nodes)

    match node:
        case ast.Compare():
            sides = [node.left, *node.comparators]
            return codes(item for side in sides for item in getattr(side, "elts", [side])) > 0
        case ast.MatchValue(value=value) | ast.Subscript(slice=value):
            return codes([value]) > 0
        case ast.Dict(keys=items) | ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            return codes(items) > 1
        case ast.ImportFrom(module=str(module)):
            return module.startswith("collocant.lang.")
    return False


@pytest.mark.parametrize("code", ['lang == "de"', 'lang in ("fr", other)', '{"en": 1, "it": 2}', 'TERMS["es"]'])
def test_the_usual_ways_to_single_out_a_language_are_noticed(code):
    assert any(map(singles_out_a_language, ast.walk(ast.parse(code))))


def test_shared_code_singles_out_no_language():
    shared = [path for path in PACKAGE.rglob("*.py") if path.parent.parent != FOLDERS]
    guilty = {
        path.relative_to(PACKAGE).as_posix()
        for path in shared
        if any(map(singles_out_a_language, ast.walk(ast.parse(path.read_bytes()))))
    }
    assert guilty == set()
