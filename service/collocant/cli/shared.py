"""Options and output that several commands share."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args, get_origin

import click
import orjson
from tabulate import tabulate

from collocant.declarations.reflection import DeclaredField, declared_fields
from collocant.formats.tables import collocations_csv, json_lines
from collocant.languages import language_code

if TYPE_CHECKING:
    from collocant.service import Collocant

Command = TypeVar("Command", bound=Callable[..., Any])

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def service() -> "Collocant":
    from collocant.service import Collocant

    return Collocant()


def options(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def options_of(declaration: type, *, without: Collection[str] = (), **flags: str) -> Callable[[Command], Command]:
    """An option for each field of a request: `min_frequency` is `--min-frequency`, unless `flags` names another."""
    declared = declared_fields(declaration).items()
    return options(*(_option(name, field, flags.get(name)) for name, field in declared if name not in without))


def _option(name: str, field: DeclaredField, flag: str | None) -> Callable[[Command], Command]:
    """What is left out comes as None or empty, so that the request's own default and validation apply."""
    kind, about, _ = field.hint
    words, text = name.replace("_", "-"), about.help
    if kind is bool:
        return click.option(flag or f"--{words}/--no-{words}", name, is_flag=True, default=None, help=text)
    if field.default not in (None, (), ""):
        text += f"  [default: {field.default}]"
    choice = click.Choice(get_args(kind), case_sensitive=False) if get_origin(kind) is Literal else None
    return click.option(
        flag or f"--{words}",
        name,
        type=choice or (kind if kind in (int, float) else str),
        multiple=get_origin(kind) is Sequence,
        required=field.required,
        help=text,
    )


def language_option(*names: str, **attributes: Any) -> Callable[[Command], Command]:
    return click.option(*names or ["--lang"], type=language_code, metavar="LANG", **attributes)


def format_option(*formats: str) -> Callable[[Command], Command]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=formats[0], show_default=True)


def given(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Options that were left out take the service's defaults."""
    return {name: value for name, value in arguments.items() if value not in (None, ())}


def write(chunks: Iterable[bytes]) -> None:
    sys.stdout.buffer.writelines(chunks)
    sys.stdout.buffer.flush()


def show_json(result: object) -> None:
    write([orjson.dumps(result, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)])


def plain(text: object) -> str:
    """Puts a text on one line, without the control characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", " ".join(str(text).split()))


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Lines are never wrapped, so that other programs can read them."""
    cells = [[plain(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    text_columns = [number for row in cells[:1] for number, cell in enumerate(row) if isinstance(cell, str)]
    click.echo(tabulate(cells, header, floatfmt=".5g", intfmt=",", disable_numparse=text_columns))


def show_ranking(ranking: Mapping[str, Any], form: str) -> None:
    found = ranking["collocations"]
    if form == "json":
        show_json(ranking)
    elif form != "table":
        write(collocations_csv(found) if form == "csv" else json_lines(found))
    else:
        show_table(
            ("phrase", "type", "frequency", "score", "example"),
            ((it["phrase"], it["type"], it["frequency"], it["score"], first_example(it)) for it in found),
        )
        click.echo(f"{len(found):,} of {ranking['total']:,} shown", err=True)


def first_example(collocation: Mapping[str, Any], width: int = 90) -> str:
    """Gives the first example, cut to the stretch around its marked words."""
    for example in collocation["examples"]:
        text = example["text"]
        start = max(min(min(example["spans"])[0] - width // 4, len(text) - width), 0)
        return f"{'…' * bool(start)}{text[start : start + width]}{'…' * (start + width < len(text))}"
    return ""
