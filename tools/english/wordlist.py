"""Apply the reviewed removals, additions and changes of level to SCOWL's words."""

from collections.abc import Set

from .families import Families
from .reviewed import read_words, require_none
from .scowl import COMMON_LEVEL, PLAYABLE

BONUS_LEVEL = 50


def tidy(scowl: dict[str, int]) -> dict[str, int]:
    """Return the accepted words, each with its level in SCOWL."""
    removals, additions = read_words("removals.txt"), read_words("added/")
    require_none(removals - scowl.keys(), "removals.txt: not in SCOWL")
    require_none(additions & scowl.keys(), "added/: already in SCOWL")
    require_none({word for word in additions if not PLAYABLE.fullmatch(word)}, "added/: not a-z")
    kept = {word: level for word, level in scowl.items() if word not in removals}
    return kept | dict.fromkeys(additions, BONUS_LEVEL)


def relevel(
    levels: dict[str, int], families: Families, children: Set[str], no_targets: Set[str]
) -> dict[str, int]:
    """Make the familiar words common, and make bonus words of the unfamiliar ones."""
    familiar, unfamiliar = read_words("familiar/"), read_words("unfamiliar/")
    require_none((familiar | unfamiliar) - levels.keys(), "familiar/, unfamiliar/: not accepted")
    require_none((familiar | children) & unfamiliar, "unfamiliar/: also listed as known")
    require_none(familiar & no_targets, "familiar/: also nobody's target")

    lowered = no_targets | (families.with_dependants(unfamiliar) - familiar - children)
    raised = children | (families.with_natural_forms(familiar) - lowered)
    return (
        levels
        | {word: BONUS_LEVEL for word in lowered if levels[word] <= COMMON_LEVEL}
        | {word: min(levels[word], COMMON_LEVEL) for word in raised}
    )
