"""Sparing a command the import of pydantic, which is a tenth of its start-up.

Typer has pydantic convert every option but a switch, even one that was left out, and even from
text to text. It has no setting for this, so each parameter is given a converter that passes those
two cases through, and asks Typer's own about any other.
"""

from typing import Any


class _OnlyIfNeeded:
    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        if value is None:
            return None
        if _takes_any_text(param) and isinstance(value, str) and value.isprintable():
            return value
        return type(param).get_runtime_param(param).coerce(value, param=param, ctx=ctx)


def convert_only_if_needed(parameters: list[Any]) -> None:
    for parameter in parameters:
        parameter.get_runtime_param = _OnlyIfNeeded


def _takes_any_text(parameter: Any) -> bool:
    described = parameter.type_descriptor
    return described.validation_annotation is str and described.parameter_info.parser is None
