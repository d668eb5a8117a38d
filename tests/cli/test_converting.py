"""The short cut past Typer's converters gives just what they give."""

import pytest
import typer

from wordstats.cli.app import app
from wordstats.cli.converting import convert_only_if_needed

VALUES = [None, "", " ann ", "Zoë", "5", "-1", "no", "a\nb", "\udcff", ["ann", "bob"]]


def parameters_of(command):
    yield from command.get_params(typer.Context(command))
    for name in getattr(command, "commands", ()):
        yield from parameters_of(command.commands[name])


def converted(parameter, value):
    try:
        return parameter.get_runtime_param().coerce(value, param=parameter, ctx=None)
    except typer.BadParameter as error:
        return "refused", error.message


@pytest.mark.parametrize("value", VALUES, ids=ascii)
def test_every_parameter_takes_or_refuses_a_value_as_typer_would(value):
    parameters = list(parameters_of(typer.main.get_command(app)))
    assert len(parameters) > 100
    typers = [converted(parameter, value) for parameter in parameters]
    convert_only_if_needed(parameters)
    assert [converted(parameter, value) for parameter in parameters] == typers
