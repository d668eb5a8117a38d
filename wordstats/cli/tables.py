"""Players and settings as tables."""

from wordstats.household.players import Players, Profile
from wordstats.rules.weights import WEIGHT_RANGE
from wordstats.statistics.sections import Table, columns, figures


def players_table(players: Players) -> Table:
    current = players.current()
    rows = [
        (player.name, player.email or "", player.unique_words, "current" * (player == current))
        for player in players.all()
    ]
    advice = [] if rows else ["No players yet. To start: wordstats play --player NAME"]
    return Table("Players", columns("Name", "Email", ">Different words", ""), rows, advice)


def settings_table(player: Profile) -> Table:
    settings = player.settings
    by_weight = [
        f"{weight}: {' '.join(letters)}"
        for weight in reversed(WEIGHT_RANGE)
        if (letters := [letter for letter, own in settings.weights.items() if own == weight])
    ]
    return figures(
        f"Settings for {player.name}",
        {
            "Minutes": settings.minutes,
            "Size": f"{settings.size}x{settings.size}",
            "Minimum length": settings.min_length,
            "Dictionary": settings.dictionary,
            "Deal": settings.deal,
            "Weights": "\n".join([settings.weights.name, *by_weight]),
        },
    )
