"""A player's settings, and any setting as a field of a form."""

from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter
from pydantic import create_model

from wordstats.common.json_objects import Inline
from wordstats.household.players import Profile
from wordstats.household.settings_form import FormRow, settings_form
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import SETTINGS, WEIGHTS, Setting, Settings, Value
from wordstats.rules.terms import Terms
from wordstats.rules.weights import LETTER_WEIGHT_HELP, WEIGHT_RANGE
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/settings", tags=["players"])


def _body_field(setting: Setting) -> Any:
    """For pydantic's `create_model`: a type, and a default that leaves the setting alone."""
    if setting is WEIGHTS:
        return str | dict[str, int] | None, None
    return (int | None if setting.is_number else str | None), None


SettingsChange: Any = create_model(
    "SettingsChange",
    __base__=Body,
    **{name: _body_field(setting) for name, setting in SETTINGS.items()},
    reset=(bool, False),
)


class FormChoice(NamedTuple):
    value: Value
    caption: str


class FormField(Reply):
    setting: Annotated[Setting, Inline(only=["name", "label", "help"])]
    value: Value
    choices: list[FormChoice]

    @classmethod
    def of(cls, row: FormRow) -> "FormField":
        choices = [FormChoice(choice, row.setting.caption(choice)) for choice in row.choices]
        return cls(row.setting, row.value, choices)


class SettingsView(Reply):
    player: str
    settings: Annotated[Settings, Inline()]
    alphabet: Alphabet
    form: list[FormField]
    terms: str
    weight_choices: tuple[int, ...] = tuple(WEIGHT_RANGE)
    weight_help: str = LETTER_WEIGHT_HELP


@router.get("")
def read_settings(context: Context) -> SettingsView:
    """Each setting by name. `form` has each one's `label`, `help` and `choices`, and `terms`
    describes a game under them. `weight_choices` are the weights that a letter can have."""
    return _settings_view(context, context.profiles.own())


@router.patch("")
def change_settings(context: Context, change: SettingsChange) -> SettingsView:
    """`weights` is a preset's name, or new weights for some letters. A bad value saves nothing."""
    changes = change.model_dump(exclude={"reset"})
    return _settings_view(
        context, context.profiles.adjust_own_settings(changes, reset=change.reset)
    )


def _settings_view(context: RequestContext, player: Profile) -> SettingsView:
    return SettingsView(
        player=player.name,
        settings=player.settings,
        alphabet=context.profiles.dictionary_of(player.settings).alphabet,
        form=[FormField.of(row) for row in settings_form(context.profiles, player.settings)],
        terms=Terms.under(player.settings).line(),
    )
