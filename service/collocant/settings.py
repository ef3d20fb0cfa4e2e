"""Every setting, in one table. No other module reads the environment."""

from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from collocant.languages import language_code

MEGABYTE = 1_000_000


def _split(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [item for item in map(str.strip, value.split(",")) if item.lower() not in ("", "none")]


def _usable_cores() -> int:
    """Counts the cores that the affinity mask and the container's quota leave to this process."""
    from joblib import cpu_count  # it loads NumPy, which `collocant --help` should not wait for

    return int(cpu_count())


Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]
Keys = Annotated[tuple[Annotated[SecretStr, Field(min_length=16)], ...], NoDecode, BeforeValidator(_split)]
Folder = Annotated[Path, AfterValidator(Path.expanduser)]
LanguageTag = Annotated[str, AfterValidator(language_code)]


class Settings(BaseSettings):
    """Field `data_dir` is read from `COLLOCANT_DATA_DIR`, and so on."""

    model_config = SettingsConfigDict(
        env_prefix="COLLOCANT_",
        env_nested_delimiter="_",
        env_nested_max_split=1,
        env_ignore_empty=True,
        frozen=True,
        hide_input_in_errors=True,
    )

    # Data and models
    data_dir: Folder = Field(platformdirs.user_data_path("collocant"), description="Folder for everything stored.")
    models_dir: Folder = Field(
        default_factory=lambda fields: fields["data_dir"] / "models",
        description="Folder for models and compiled code.",
    )
    model: dict[LanguageTag, str] = Field({}, description="A language's spaCy pipeline, by name or folder.")
    language_models: bool = Field(True, description="Consult masked language models; `off` answers from counts alone.")
    language_model: dict[LanguageTag, str] = Field({}, description="A language's masked model, by hub name or folder.")
    engine: Literal["fast", "spacy"] = Field("fast", description="`spacy` runs every pipeline through spaCy itself.")
    download_from: Literal["any", "publisher", "conda-forge"] = Field(
        "any", description="Source of downloads; `any` tries `publisher`, then `conda-forge`."
    )
    default_lang: LanguageTag = Field("en", description="Language of a word looked up without `lang`.")
    database_url: SecretStr | None = Field(None, description="SQLAlchemy URL of the catalogue; SQLite when unset.")

    # Corpora
    starter_corpus: bool = Field(True, description="Build the starter corpora on first start.")
    reference: Names = Field((), description="The reference's corpora; all when unset.")
    build_processes: PositiveInt = Field(
        default_factory=_usable_cores, description="Processes that parse during a build."
    )
    dask_address: str | None = Field(None, description="Scheduler of a Dask cluster to build on.")
    job_lease_seconds: PositiveFloat = Field(15, description="A job whose runner is silent this long starts again.")
    dictionary_dir: Folder = Field(
        Path("/usr/share/dictd"), description="Folder of FreeDict dictionaries (dictd form)."
    )

    # The web
    providers: Names | None = Field(
        None, description="Search providers, or `none`. Unset: wikipedia, tatoeba, and each other one that is set up."
    )
    wikipedia_url: str = Field("https://{lang}.wikipedia.org/w/api.php", description="A MediaWiki `api.php` address.")
    tatoeba_url: str = Field("https://api.tatoeba.org", description="Tatoeba's API.")
    searxng_url: str | None = Field(None, description="Your own SearXNG instance.")
    brave_url: str = Field("https://api.search.brave.com", description="Brave's search API.")
    brave_key: SecretStr | None = Field(None, description="Key for Brave's search API.")
    contact: str | None = Field(None, description="Your e-mail address or site, sent in the User-Agent.")
    snippets: int = Field(500, ge=100, le=1000, description="Snippets sought per provider and word, 100 to 1,000.")
    search_seconds: PositiveFloat = Field(10, description="Deadline for all providers together.")
    search_seconds_with_corpus: PositiveFloat = Field(1.5, description="The same when a corpus has an answer.")
    languagetool_url: str | None = Field(None, description="A LanguageTool server whose matches are merged with ours.")

    # Caches
    redis_url: SecretStr | None = Field(None, description="Redis for the cache; a store on disk when unset.")
    cache_seconds: PositiveInt = Field(7 * 24 * 3600, description="How long parsed web contexts are kept.")
    cache_bytes: PositiveInt = Field(500 * MEGABYTE, description="Size of the store on disk.")
    parse_cache_characters: int = Field(2_000_000, ge=0, description="Parsed text kept in a worker's memory.")

    # Serving
    workers: PositiveInt = Field(default_factory=lambda: min(_usable_cores(), 4), description="Web worker processes.")
    threads: int = Field(
        16, ge=2, description="A worker's threads for cheap calls; it takes half as many large bodies."
    )
    heavy_calls: PositiveInt = Field(64, description="Heavy calls that a worker takes at once, on further threads.")
    log_level: Literal["debug", "info", "warning", "error"] = Field("info", description="`info` logs each request.")

    # Access
    api_keys: Keys = Field((), description="Keys that may read and write, each of 16 characters or more.")
    read_keys: Keys = Field((), description="Keys that may only read.")
    anonymous_reading: bool = Field(False, description="Where there are keys, let callers without one read.")
    allowed_origins: Names = Field((), description="Origins whose pages may call the service, as `https://host`.")
    allowed_hosts: Names = Field((), description="Host names besides loopback that calls without a key may use.")
    proxies: int = Field(0, ge=0, description="Reverse proxies in front, whose `X-Forwarded-*` headers are trusted.")
    rate_limit: int | None = Field(
        None,
        ge=0,
        description="Requests a minute per key or address; 0 for no limit. Unset: 600, but none on loopback.",
    )

    # Limits
    max_text_characters: PositiveInt = Field(2_000_000, description="Text posted in one call.")
    max_body_bytes: PositiveInt = Field(50 * MEGABYTE, description="A JSON body, or a file sent to `/extract`.")
    max_upload_bytes: PositiveInt = Field(1000 * MEGABYTE, description="An upload to a corpus.")
    max_document_bytes: PositiveInt = Field(200 * MEGABYTE, description="A file that is read whole, such as a PDF.")
    max_unpacked_bytes: PositiveInt = Field(4000 * MEGABYTE, description="What one archive may unpack to.")
    max_archive_depth: PositiveInt = Field(3, description="Archives within archives.")
    max_list_items: PositiveInt = Field(100_000, description="Items in a posted list, or files in an archive.")
    max_words: PositiveInt = Field(50, description="Words looked up in one call.")
    max_page_size: PositiveInt = Field(10_000, description="The largest `limit`.")
    max_recounted_characters: PositiveInt = Field(
        150_000_000, description="A stored corpus listed with known collocations."
    )
    max_stall_seconds: PositiveFloat = Field(30, description="How long a caller may pause while sending a body.")
    max_request_seconds: PositiveFloat = Field(300, description="How long the work of one HTTP call may take.")
    max_reply_bytes: PositiveInt = Field(100 * MEGABYTE, description="An HTTP reply, other than an export.")
    max_examples: PositiveInt = Field(100, description="Examples per collocation.")


def variable(setting: str) -> str:
    """Names the environment variable behind a field, for messages and docs."""
    return f"COLLOCANT_{setting.upper()}"
