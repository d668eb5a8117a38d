"""Two classes, with a Sam Lee in each."""

from wordstats.household.groups import Groups
from wordstats.rules.settings import CHILD


def two_classes(household):
    """Each pupil's id, by their label."""
    groups = Groups(household)
    groups.add("4A", ["Ann", "Abe", "Sam Lee"], vocabulary=CHILD)
    groups.add("4B", ["Zelda", "Zorro", "Sam Lee"], are_new=True, vocabulary=CHILD)
    return {
        name: player_id
        for group in groups.all()
        for name, player_id in zip(group.players, group.player_ids, strict=True)
    }
