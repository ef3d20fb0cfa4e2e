import gzip
import random
from urllib.parse import parse_qsl, urlsplit

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from collocant.cli import shared
from collocant.cli.root import root
from collocant.corpora.intake.ready import STARTERS, read_ready, ready_corpus, tatoeba
from collocant.corpora.intake.ready.europarl import ordinary
from collocant.corpora.intake.ready.tokenised import detokenise
from collocant.errors import InvalidInputError, NotFoundError, UnavailableError
from collocant.formats import text
from collocant.languages import LANGUAGES
from collocant.parsing import models
from collocant.service import Collocant
from collocant.settings import Settings
from collocant.storage.jobs import LostJobError
from tests.corpora.ready_samples import EUROPARL, EVERYDAY, PACKAGE, settings_with
from tests.formats.samples import zipped
from tests.servers.publishers import publishers, tarred


@pytest.fixture(autouse=True)
def site():
    with publishers() as site:
        yield site


@pytest.fixture
def settings(tmp_path):
    return Settings(models_dir=tmp_path / "models", download_from="any")


@pytest.fixture
def registry_only(settings):
    return settings.model_copy(update={"download_from": "conda-forge"})


def read(name, settings, lang="en", to=()):
    documents, progress = zip(*read_ready(name, lang, to, settings), strict=True)
    assert list(progress) == sorted(progress)
    assert progress[0] > 0
    assert progress[-1] == 1
    return {document.name: document for document in documents}


def archives(settings):
    return [path for path in settings.models_dir.rglob("*") if path.suffix in (".zip", ".gz", ".bz2")]


@pytest.mark.parametrize(
    ("lang", "tokenised", "expected"),
    [
        ("en", "It ' s the Council 's view , is n't it ?", "It's the Council's view, isn't it?"),
        ("en", "The States ' share ( 25 % ) of 1999 / 2000 .", "The States' share (25%) of 1999/2000."),
        (
            "en",
            "A ' fair ' deal - a \" good \" one - at ten o ' clock",
            "A 'fair' deal – a \"good\" one – at ten o'clock",
        ),
        ("en", 'He said : " We agree .', 'He said: "We agree.'),
        ("en", 'So do they . "', 'So do they."'),
        ("en", ". - ( FR ) I voted for it .", "I voted for it."),
        ("en", "( Applause ) Thank you .", "(Applause)\nThank you."),
        ("fr", "Qu ' en dit l' Union aujourd ' hui ?", "Qu'en dit l'Union aujourd'hui ?"),
        ("fr", "Le règlement ( CE ) \xad enfin .", "Le règlement (CE) – enfin."),
        ("fr", "La mise en uvre , la main-d' uvre , un coup d' il", "La mise en œuvre, la main-d'œuvre, un coup d'œil"),
        ("fr", "Le vu de ma sur , au cur du nud", "Le vœu de ma sœur, au cœur du nœud"),
        ("fr", "Au vu d' il y a un an , il ouvre sur les murs", "Au vu d'il y a un an, il ouvre sur les murs"),
        ("es", "¿ Qué pasa ? ¡ Nada !", "¿Qué pasa? ¡Nada!"),
        ("it", "E ' un po ' dell ' Unione , un' idea d ' oggi", "È un po' dell'Unione, un'idea d'oggi"),
        ("pt", "A acção do sector é , de facto , um óptimo pacto .", "A ação do setor é, de facto, um ótimo pacto."),
        ("de", "Ich weiß , daß der Ausschuß große Maße mißt .", "Ich weiß, dass der Ausschuss große Maße misst."),
        ("en", "Agenda The next item is the vote .", "Agenda\n\nThe next item is the vote."),
        ("en", "We met in The Hague to sign it .", "We met in The Hague to sign it."),
        (
            "fr",
            "Ordre des travaux L ' ordre du jour appelle le vote .",
            "Ordre des travaux\n\nL'ordre du jour appelle le vote.",
        ),
        ("de", "Was Ihre Frage betrifft , so sage ich ja .", "Was Ihre Frage betrifft, so sage ich ja."),
        ("fr", "Je dirais à M Elles que oui .", "Je dirais à M Elles que oui."),
        ("nl", "Zo ' n plan voor regio ' s , ' s avonds", "Zo'n plan voor regio's, 's avonds"),
        ("de", "Die Außen- und Innenpolitik der Côte d ' Ivoire", "Die Außen- und Innenpolitik der Côte d'Ivoire"),
    ],
)
def test_debates_read_as_ordinary_text(lang, tokenised, expected):
    assert ordinary(tokenised, lang) == expected


@given(
    st.lists(st.sampled_from([*"\"'’“”().,:?¿/%$«»", "l", "s", "po", "qu", "n't", "eau", "7"]), max_size=12),
    st.sampled_from(list(LANGUAGES)),
)
def test_detokenising_only_takes_spaces_out(tokens, lang):
    assert detokenise(" ".join(tokens), lang).replace(" ", "") == "".join(tokens)


def test_a_sitting_without_the_original_is_kept_and_paired_with_nothing(site, settings):
    site.nltk_zip("europarl_raw", EUROPARL)
    both, lone = read("europarl-sample", settings).values()
    assert both.text == "We took a decision.\nI accept the Council's argument."
    assert list(both.translations) == ["fr", "de"]
    assert (lone.name, lone.text, lone.aligned) == ("ep-00-01-20.de", "\n", True)
    assert lone.translations == {"de": "Wir stellen eine Frage.\nSie geben eine Antwort."}
    assert (site.asked, archives(settings)) == (["/nltk/europarl_raw.zip"], [])


def test_a_late_language_joins_the_debates_once_it_is_wanted(site, settings):
    site.nltk_zip("europarl_raw", EUROPARL | {"europarl_raw/dutch/ep-00-01-17.nl": "Wij namen een besluit .\n"})
    assert "nl" not in read("europarl-sample", settings)["ep-00-01-17"].translations
    installed = {"model": {"nl": str(models.install(Settings(), "nl"))}}
    for change in ({"default_lang": "nl"}, installed):
        sitting = read("europarl-sample", settings.model_copy(update=change))["ep-00-01-17"]
        assert sitting.translations["nl"] == "Wij namen een besluit."


def test_any_language_can_be_the_original(site, settings):
    site.nltk_zip("europarl_raw", EUROPARL)
    documents = read("europarl-sample", settings, "de", ["fr"])
    assert [list(it.translations) for it in documents.values()] == [["fr"], []]
    assert ready_corpus("europarl-sample", "de", ["fr"]).name == "europarl-sample-de-fr"


def test_the_package_is_fetched_once_and_not_kept_and_no_publisher_is_asked(site, registry_only):
    site.conda(PACKAGE | {"brown/ca01": "Not/rb used/vbn"})
    texts = {name: it.text.strip() for name, it in read("general-en", registry_only).items()}
    assert texts == {
        "abc/rural.txt": "Heavy rain fell at 5°C.\n\nFarmers were glad.",
        "masc_tagged/written/essay.txt": "She didn't make a well-known argument.",
        "state_union/1970-Speech.txt": "The Nation’s hope—peace.",
    }
    assert all(path.startswith("/conda/") for path in site.asked)
    site.asked.clear()
    assert "ep-00-01-17" in read("europarl-sample", registry_only)
    assert read("everyday-en", registry_only)
    assert (site.asked, archives(registry_only)) == ([], [])
    assert not list(registry_only.models_dir.rglob("brown"))


@pytest.mark.parametrize(
    ("name", "lang"), [("general-de", "de"), ("eng_news_2020_10K", "en"), ("opus:EMEA", "en"), ("tatoeba", "en")]
)
def test_what_only_publishers_have_is_refused_unasked(site, registry_only, name, lang):
    with pytest.raises(UnavailableError, match="COLLOCANT_DOWNLOAD_FROM=conda-forge"):
        read(name, registry_only, lang)
    assert site.asked == []


def publish_everyday(site):
    for name in ("framenet_v17", "wordnet"):
        site.nltk_zip(name, {path: content for path, content in EVERYDAY.items() if path.startswith(name)})


@pytest.mark.parametrize("publish", [publish_everyday, lambda site: site.conda(PACKAGE)], ids=["zips", "package"])
def test_only_the_dictionaries_examples_are_read_and_kept(site, settings, publish):
    publish(site)
    shares = []
    framenet, wordnet = (it.text.split("\n") for it, _ in read_ready("everyday-en", "en", [], settings, shares.append))
    assert framenet == ["She didn't eat her breakfast.", "We cooked a meal.", "“Fish & chips,” he said."]
    assert wordnet == ["a hard exam", "she passed the exam"]
    assert shares == sorted(shares) and shares[0] < 0.5 and shares[-1] == 1
    texts = settings.models_dir / "texts"
    assert [path.name for path in (texts / "framenet_v17").iterdir()] == ["sentences.txt"]
    assert sorted(path.name for path in (texts / "wordnet").iterdir()) == ["LICENSE", "sentences.txt"]


@pytest.mark.parametrize(("name", "at"), [("everyday-en", 0), ("everyday-en", 0.26), ("tatoeba", 0), ("general-en", 0)])
def test_downloading_and_unpacking_can_be_cancelled_and_done_again(site, settings, name, at):
    site.conda(PACKAGE)
    site.leipzig("eng_news_2020_300K", ["It rained."])
    site.tatoeba("fr", [("We took a decision.", "Nous avons pris une décision.")])
    to = ["fr"] if name == "tatoeba" else []

    def cancel(share):
        if share >= at:
            raise LostJobError

    with pytest.raises(LostJobError):
        next(read_ready(name, "en", to, settings, cancel))
    assert not list(settings.models_dir.glob("texts/*"))
    assert read(name, settings, to=to)


def test_tatoeba_has_each_english_sentence_once_and_the_most_translated_first(site, settings, monkeypatch):
    exam, hair = "I passed the exam.", "She washed her hair."
    site.tatoeba("fr", [(exam, "J'ai réussi l'examen."), (exam, "J'ai eu l'examen."), ("Go!", "Va !")])
    site.tatoeba("de", [(hair, "Sie wusch sich die Haare."), (exam, "Ich bestand die Prüfung.")])
    (document,) = read("tatoeba", settings, to=["fr", "de"]).values()
    assert (document.text, document.aligned) == (f"{exam}\n{hair}", True)
    assert document.translations == {
        "fr": "J'ai réussi l'examen.\n",
        "de": "Ich bestand die Prüfung.\nSie wusch sich die Haare.",
    }
    assert archives(settings) == []
    monkeypatch.setattr(tatoeba, "MOST_SENTENCES", 1)
    assert [it.text for it in read("tatoeba", settings, to=["fr", "de"]).values()] == [exam]


def test_english_news_comes_from_leipzig_or_else_from_nltk(site, settings):
    site.conda(PACKAGE)
    assert "abc/rural.txt" in read("general-en", settings)
    site.leipzig("eng_news_2020_300K", ["It rained."])
    assert [it.text for it in read("general-en", settings).values()] == ["It rained."]


def test_leipzig_is_cut_into_documents_named_by_their_lines(site, settings, monkeypatch):
    monkeypatch.setattr(text, "PART_CHARACTERS", 30_000)
    sentences = [f"Der Satz hat die Nummer {number:05}." for number in range(2000)]
    site.leipzig("deu-at_web_2019_10K", sentences)
    documents = read("deu-at_web_2019_10K", settings, "de")
    assert len(documents) == 3
    assert next(iter(documents)) == "deu-at_web_2019_10K/000000001-000000968"
    assert [line for it in documents.values() for line in it.text.split("\n")] == sentences
    assert archives(settings) == []


def test_an_opus_pair_stays_aligned(site, settings):
    files = {
        "README": "",
        "EMEA.de-en.de": "Eins\rzwei.\n\nDrei.\n",
        "EMEA.de-en.en": "One\u2028two.\r\nLost.\r\nThree.",
    }
    site.opus("EMEA", "moses/de-en.txt.zip", zipped(files))
    (document,) = read("opus:EMEA", settings, "en", ["de"]).values()
    assert (document.text, document.translations) == ("One two.\nLost.\nThree.", {"de": "Eins zwei.\n\nDrei."})
    assert document.aligned
    query = dict(parse_qsl(urlsplit(site.asked[0]).query))
    assert query == {"corpus": "EMEA", "source": "de", "target": "en", "preprocessing": "moses", "version": "latest"}


def test_opus_in_one_language_is_read_as_it_is_needed(site, settings, monkeypatch):
    monkeypatch.setattr(text, "PART_CHARACTERS", 10_000)
    lines = random.Random(1).randbytes(1_000_000).hex("\n", 40)
    site.opus("Books", "mono/fr.txt.gz", gzip.compress(lines.encode(), 1))
    arrivals = read_ready("opus:Books", "fr", [], settings)
    first, progress = next(arrivals)
    assert progress < 0.2
    assert "\n".join([first.text, *(it.text for it, _ in arrivals)]) == lines


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"X.en-fr.en": "a\nb\n", "X.en-fr.fr": "a\n"}), "different numbers of lines"),
        (zipped({"X.en-fr.en": "a\n"}), r"no file \*.en-fr.fr"),
        (zipped({"X.en-fr.en": "", "X.en-fr.fr": ""}), "no sentences"),
        (b"<html>Sign in to this network</html>", "not a zip"),
    ],
    ids=["uneven", "one side", "empty", "a web page"],
)
def test_a_faulty_opus_archive_is_named_and_not_kept(site, settings, content, cause):
    site.opus("X", "moses/en-fr.txt.zip", content)
    with pytest.raises(UnavailableError, match=cause):
        read("opus:X", settings, "en", ["fr"])
    assert archives(settings) == []


@pytest.mark.parametrize(
    "content",
    [None, tarred({"a-words.txt": "1\ta"}), tarred({"a-sentences.txt": random.Random(1).randbytes(9000).hex()})[:5000]],
    ids=["absent", "no sentences", "cut short"],
)
def test_leipzig_can_be_tried_again_after_a_fault(site, settings, content):
    site.files["/leipzig/fra_news_2020_10K.tar.gz"] = content
    with pytest.raises(UnavailableError, match="fra_news_2020_10K"):
        read("fra_news_2020_10K", settings, "fr")
    site.leipzig("fra_news_2020_10K", ["Il pleut."])
    assert [it.text for it in read("fra_news_2020_10K", settings, "fr").values()] == ["Il pleut."]


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (b'{"corpora": []}', NotFoundError),
        (b"<html>", UnavailableError),
        (b"[]", UnavailableError),
        (None, UnavailableError),
    ],
)
def test_opus_without_a_version(site, settings, reply, error):
    site.files["/opusapi/"] = reply
    with pytest.raises(error, match="OPUS"):
        read("opus:Nothing", settings)


@pytest.mark.parametrize(
    ("name", "lang", "to", "message"),
    [
        ("Europarl", None, [], "europarl-sample.*opus:NAME"),
        ("opus:../x", "en", [], "Unknown ready corpus"),
        ("swe_news_2020_10K", None, [], "Unknown language 'swe'"),
        ("general-fr", "de", [], "French alone"),
        ("eng_news_2020_10K", None, ["fr"], "English alone"),
        ("tatoeba", "fr", [], "opus:Tatoeba"),
        ("opus:EMEA", None, [], "give --lang"),
        ("opus:EMEA", "en", ["fr", "de"], "one --to"),
        ("europarl-sample", None, ["en"], "another language"),
    ],
)
def test_a_wrong_request_is_refused_before_any_download(name, lang, to, message):
    with pytest.raises(InvalidInputError, match=message):
        ready_corpus(name, lang, to)


class TestCommand:
    @pytest.fixture
    def service(self, tmp_path, monkeypatch):
        service = Collocant(settings_with(tmp_path, ["en"], download_from="any"))
        monkeypatch.setattr(shared, "service", lambda: service)
        return service

    def pull(self, *arguments):
        return CliRunner().invoke(root, ["corpus", "pull", *arguments])

    def test_lists_sizes_and_licences(self):
        listed = self.pull().output
        assert all(part in listed for part in [*STARTERS, "opus:NAME", "300,000 sentences", "CC BY"])

    def test_shows_the_terms_and_builds(self, site, service):
        site.leipzig("eng_news_2020_10K", ["Heavy rain fell", "We need heavy rain."])
        result = self.pull("eng_news_2020_10K", "--name", "news")
        assert result.exit_code == 0, result.output
        assert "Licence: CC BY\nCredit: Leipzig" in result.output
        (found,) = service.collocates("rain", type=["A-N"], corpus="news")["collocations"]
        assert (found["phrase"], found["frequency"]) == ("heavy rain", 2)

    def test_a_failure_leaves_no_corpus(self, service):
        result = self.pull("eng_news_1066_10K")
        assert (result.exit_code, service.corpora.catalogue.all()) == (1, [])
        assert "Leipzig lists this ID" in result.output
