"""A player's settings."""

from typing import Any

from fastapi import APIRouter
from pydantic import create_model

from wordstats.household.players import Profile
from wordstats.household.settings_form import settings_form, weights_name
from wordstats.rules.settings import SETTINGS
from wordstats.rules.terms import Terms
from wordstats.rules.weights import LETTER_WEIGHT_HELP, WEIGHT_RANGE
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.forms import body_field, form_json

router = APIRouter(prefix="/api/settings", tags=["players"])

SettingsChange: Any = create_model(
    "SettingsChange",
    __base__=Body,
    **{name: body_field(setting) for name, setting in SETTINGS.items()},
    reset=(bool, False),
)


@router.get("")
def read_settings(context: Context) -> dict[str, Any]:
    """Each setting by name, with `weights_name` and the allowed `choices`. `form` has each one's
    `label`, `help` and captions, and `terms` describes a game under them."""
    return _settings_json(context, context.profiles.own())


@router.patch("")
def change_settings(context: Context, change: SettingsChange) -> dict[str, Any]:
    """`weights` is a preset's name, or new weights for some letters. A bad value saves nothing."""
    changes = change.model_dump(exclude={"reset"})
    return _settings_json(
        context, context.profiles.adjust_own_settings(changes, reset=change.reset)
    )


def _settings_json(context: RequestContext, player: Profile) -> dict[str, Any]:
    form = settings_form(context.profiles, player.settings)
    choices = {row.setting.name: list(row.choices) for row in form}
    return {
        "player": player.name,
        **player.settings.to_json(),
        "weights_name": weights_name(context.profiles, player.settings),
        "alphabet": context.profiles.dictionary_of(player.settings).alphabet.to_json(),
        "choices": {**choices, "weight": list(WEIGHT_RANGE)},
        "form": form_json(form),
        "weight_help": LETTER_WEIGHT_HELP,
        "terms": Terms.under(player.settings).line(),
    }
