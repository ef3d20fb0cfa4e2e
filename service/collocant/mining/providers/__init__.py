"""The search providers, and which of them the settings turn on."""

from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.mining.providers.base import Provider
from collocant.mining.providers.brave import Brave
from collocant.mining.providers.searxng import Searxng
from collocant.mining.providers.tatoeba import Tatoeba
from collocant.mining.providers.wikipedia import Wikipedia
from collocant.settings import Settings

_REQUIRED_SETTING = {"searxng": "COLLOCANT_SEARXNG_URL", "brave": "COLLOCANT_BRAVE_KEY"}


def configured_providers(settings: Settings) -> list[Provider]:
    set_up: list[Provider] = [Wikipedia(settings.wikipedia_url, settings.contact), Tatoeba(settings.tatoeba_url)]
    if settings.searxng_url:
        set_up.append(Searxng(settings.searxng_url))
    if settings.brave_key:
        set_up.append(Brave(settings.brave_url, settings.brave_key.get_secret_value()))
    if settings.providers is None:
        return set_up

    by_name = {provider.name: provider for provider in set_up}
    names = dict.fromkeys(name.lower() for name in settings.providers)
    for name in names:
        if name in _REQUIRED_SETTING and name not in by_name:
            raise InvalidInputError(f"The provider {name} needs {_REQUIRED_SETTING[name]} to be set.")
        if name not in by_name:
            raise UnknownChoiceError("provider", name, [*(by_name | _REQUIRED_SETTING), "none"])
    return [by_name[name] for name in names]
