"""Answers the protocol's two calls, `/v2/languages` and `/v2/check`."""

from operator import itemgetter
from typing import Any

from collocant import __version__
from collocant.approvals.issues import LONGEST_SEGMENT
from collocant.checking.checker import Checker
from collocant.checking.languagetool import upstream
from collocant.checking.languagetool.matches import (
    CATEGORY,
    RULES,
    TERM_CATEGORY,
    TERM_RULES,
    protocol_matches,
    term_matches,
)
from collocant.checking.languagetool.request import (
    AnnotatedText,
    Parameters,
    ProtocolError,
    enabled_rules,
    listed,
    read_text,
)
from collocant.checking.results import CheckReport
from collocant.checking.review import Reviewer
from collocant.corpora.reading.library import ask_again
from collocant.errors import UnavailableError
from collocant.formats.language_tags import find_language_tag, language_name
from collocant.languages import LANGUAGES, known_language
from collocant.parsing.detection import detect_language
from collocant.parsing.posted import check_size
from collocant.settings import Settings

PICKY_CONFIDENCE = 0.3
SECONDS = 5  # LibreOffice gives up after ten, and the sentence that is under way has to be finished.

_SOFTWARE = {
    "name": "Collocant",
    "version": __version__,
    "buildDate": "",
    "apiVersion": 1,
    "premium": False,
    "status": "",
}


class LanguageTool:
    def __init__(self, settings: Settings, checker: Checker, reviewer: Reviewer) -> None:
        self._settings, self._checker, self._reviewer = settings, checker, reviewer
        self._upstream = upstream.Upstream(settings)

    def languages(self, parameters: Parameters) -> list[dict[str, str]]:
        """Clients offer only the tags that are listed. A language's variants share one reference."""
        theirs = upstream.languages(self._upstream.ask("GET", "languages", parameters))
        ours = [
            {"name": _name(tag), "code": code, "longCode": tag}
            for code in LANGUAGES
            for tag in (code, *(f"{code}-{region}" for region in LANGUAGES[code].regions))
        ]
        ours += [
            {"name": _name(tag), "code": tag.partition("-")[0], "longCode": tag} for tag in self._reviewer.languages()
        ]
        return list({language["longCode"]: language for language in ours + theirs}.values())

    def check(self, parameters: Parameters) -> dict[str, Any]:
        text, rules = read_text(parameters), enabled_rules(parameters, RULES.values(), CATEGORY)
        check_size(len(text.prose), self._settings)
        tag = _language_tag(parameters, text.prose)
        lang, call = known_language(tag), self._upstream.ask("POST", "check", parameters)
        is_known = lang or (tag and find_language_tag(tag) in self._reviewer.languages())
        if not is_known and call:
            return upstream.checked(call)
        if not is_known and tag:
            raise ProtocolError(f"{tag[:60]!r} is not a language served here. /v2/languages lists them.")
        reply, faults = _empty_reply(tag or self._settings.default_lang, sure=bool(tag)), []
        ours: list[dict[str, Any]] = []
        try:
            if lang and rules:
                floor = PICKY_CONFIDENCE if parameters.get("level") == "picky" else None
                report = self._checker.check(text.prose, lang=lang, min_confidence=floor, seconds=SECONDS)
                ours = list(protocol_matches((it for it in report["matches"] if RULES[it["type"]] in rules), text))
                faults += _omissions(report)
            ours += self._term_matches(parameters, text, tag)
        except UnavailableError as error:
            faults.append(str(error))
        try:
            reply |= upstream.checked(call) if call else {}
        except UnavailableError as error:
            faults.append(str(error))
        if faults:
            reply["warnings"] = {"incompleteResults": True, "incompleteResultsReason": " ".join(faults)}
        return reply | {"matches": sorted(reply["matches"] + ours, key=itemgetter("offset"))}

    def _term_matches(self, parameters: Parameters, text: AnnotatedText, tag: str) -> list[dict[str, Any]]:
        """OmegaT sends the source segment as `srctext`, and its language as `motherTongue`."""
        source = parameters.get("srctext", "")
        rules = enabled_rules(parameters, TERM_RULES.values(), TERM_CATEGORY)
        if not (source and rules and (to := find_language_tag(tag))):
            return []
        if max(len(source), len(text.prose)) > LONGEST_SEGMENT:  # An error would stop OmegaT's checks for good.
            raise UnavailableError(f"Terms are checked only in segments of up to {LONGEST_SEGMENT:,} characters.")
        lang = find_language_tag(parameters.get("motherTongue", "")) or detect_language(source)
        issues = self._reviewer.terms(source, text.prose, lang or self._settings.default_lang, to)
        return list(term_matches((it for it in issues if TERM_RULES[it["kind"]] in rules), text))


def _omissions(report: CheckReport) -> list[str]:
    if report["unchecked"]:
        return [f"Sentences not checked in time: {report['unchecked']:,}. The next check goes on with them."]
    return [ask_again(report["building"])] if report["building"] else []


def _language_tag(parameters: Parameters, text: str) -> str:
    """Gives the tag that was sent or detected. It is empty if detection finds none of our languages."""
    tag = parameters.get("language", "").strip()
    if not tag:
        raise ProtocolError("Give `language`: a tag such as en-US, or auto.")
    if tag != "auto":
        return tag
    lang = detect_language(text) or ""
    return next((it for it in listed(parameters, "preferredVariants") if known_language(it) == lang), lang)


def _name(tag: str) -> str:
    code, _, region = tag.replace("_", "-").partition("-")
    name = language_name(find_language_tag(code) or code)
    return f"{name} ({region})" if region else name


def _empty_reply(tag: str, *, sure: bool) -> dict[str, Any]:
    language = {"name": _name(tag), "code": tag}
    return {
        "software": _SOFTWARE,
        "warnings": {"incompleteResults": False},
        "language": language | {"detectedLanguage": language | {"confidence": float(sure)}},
        "matches": [],
    }
