"""Settings as the API takes them and as a page draws them, from the one table."""

from collections.abc import Iterable
from typing import Any

from wordstats.household.settings_form import FormRow
from wordstats.rules.settings import WEIGHTS, Setting


def body_field(setting: Setting) -> Any:
    """For pydantic's `create_model`: a type, and a default that leaves the setting alone."""
    if setting is WEIGHTS:
        return str | dict[str, int] | None, None
    return (int | None if setting.is_number else str | None), None


def form_json(rows: Iterable[FormRow]) -> list[dict[str, Any]]:
    return [
        {
            "name": setting.name,
            "label": setting.label,
            "help": setting.help,
            "value": value,
            "choices": [
                {"value": choice, "caption": setting.caption(choice)} for choice in choices
            ],
        }
        for setting, choices, value in rows
    ]
