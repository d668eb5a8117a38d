"""Players and settings as tables."""

from wordstats.household.players import Players, Profile
from wordstats.rules.settings import SETTINGS, WEIGHTS, Value
from wordstats.rules.weights import WEIGHT_RANGE
from wordstats.statistics.sections import Cell, Table, columns, figures


def players_table(players: Players, *, with_left: bool = False) -> Table:
    current = players.current()
    rows = [
        (
            player.label,
            player.email or "",
            player.unique_words,
            "current" if player == current else "",
        )
        for player in players.all(with_left=with_left)
    ]
    advice = [] if rows else ["No players yet. To start: wordstats play --player NAME"]
    return Table("Players", columns("Name", "Email", ">Different words", ""), rows, advice)


def settings_table(player: Profile, weights_name: Value) -> Table:
    settings = player.settings
    by_weight = [
        f"{weight}: {' '.join(letters)}"
        for weight in reversed(WEIGHT_RANGE)
        if (letters := [letter for letter, own in settings.weights.items() if own == weight])
    ]
    values: dict[str, Cell] = {
        setting.label: setting.caption(settings.named(name)) for name, setting in SETTINGS.items()
    }
    values[WEIGHTS.label] = "\n".join([WEIGHTS.caption(weights_name), *by_weight])
    return figures(f"Settings for {player.label}", values)
