"""One declaration gives the same validation, defaults and documentation in HTTP, the command and Python."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

import click
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from marshmallow import ValidationError

from collocant.api.declared import http_schema
from collocant.cli import shared
from collocant.declarations.annotations import About, Language, Limit, Term
from collocant.declarations.operations import operation
from collocant.declarations.schemas import reply_schema
from collocant.errors import InvalidInputError


@dataclass
class Order:
    dish: Term
    lang: Annotated[Language | None, About("Of the menu.")] = None
    sides: Sequence[Term] = ()
    size: Literal["small", "large"] = "small"
    spoons: Annotated[int, About("How many.", low=1, high=4)] = 1
    limit: Limit = 10
    hot: bool = False


class Kitchen:
    @operation(Order)
    def cook(self, request):
        return request


@click.command()
@shared.options_of(Order, sides="--side")
def order(**options):
    click.echo(Kitchen().cook(**shared.given(options)))


def test_the_three_interfaces_make_the_same_request(app):
    expected = Order("soup", "fr", ["bread"], "large", 2, 10, hot=True)
    sent = {"dish": "soup", "lang": "FR-ca", "sides": "bread", "size": "Large", "spoons": "2", "hot": "true"}
    with app.app_context():
        assert Order(**http_schema(Order).load(sent)) == expected
    assert Kitchen().cook("soup", "FR-ca", sides={"bread"}, size="Large", spoons=2, hot=True, limit=None) == expected
    typed = ["--dish=soup", "--lang=FR-ca", "--side=bread", "--size=Large", "--spoons=2", "--hot"]
    assert CliRunner().invoke(order, typed).output == f"{expected}\n"


@given(st.integers() | st.floats())
def test_a_number_is_taken_only_if_it_is_whole_and_within_its_bounds(spoons):
    if spoons in (1, 2, 3, 4):
        assert Kitchen().cook("soup", spoons=spoons).spoons == spoons
    else:
        with pytest.raises(InvalidInputError, match=r"^spoons: "):
            Kitchen().cook("soup", spoons=spoons)


def test_the_servers_limits_hold_over_http_alone(app):
    assert Kitchen().cook("soup", limit=50_000).limit == 50_000
    with app.app_context(), pytest.raises(ValidationError, match="COLLOCANT_MAX_PAGE_SIZE"):
        http_schema(Order).load({"dish": "soup", "limit": 50_000})


def test_python_shows_the_options_and_refuses_others():
    assert list(inspect.signature(Kitchen().cook).parameters)[:3] == ["dish", "lang", "sides"]
    with pytest.raises(InvalidInputError, match=r"salt: Unknown parameter\. Accepted: dish, lang"):
        Kitchen().cook("soup", salt=1)
    with pytest.raises(TypeError):
        Kitchen().cook("soup", dish="stew")


def test_a_later_annotation_overrides_only_what_it_sets():
    assert "Of the menu. One of en, " in " ".join(CliRunner().invoke(order, "--help").output.split())


def test_a_reply_tells_an_absent_field_from_a_null_one():
    class Bill(TypedDict):
        tip: float | None
        note: NotRequired[str]

    assert reply_schema(Bill)().validate({"tip": None}) == {}
    assert reply_schema(Bill)().validate({"note": None}).keys() == {"tip", "note"}
