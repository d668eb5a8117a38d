"""What an import did, and where the file and the database disagreed."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from wordstats.common.text import counted, listed
from wordstats.model import Player

_NAMED = 40  # A whole class.
_NOUNS = {
    "players": ("player", ""),
    "games": ("word game", ""),
    "guessing_games": ("game of Apples or Hangman", "games of Apples or Hangman"),
    "oxo_games": ("game of Noughts and Crosses", "games of Noughts and Crosses"),
    "spelling_tries": ("try at spelling", "tries at spelling"),
    "word_lists": ("word list", ""),
    "house_rules": ("house rule", ""),
    "groups": ("group", ""),
}
# Only an import counts these. Elsewhere they go without saying, with their groups and tries.
_NOUNS_OF_AN_IMPORT = _NOUNS | {
    "memberships": ("place in a group", "places in groups"),
    "assignments": ("piece of set work", "pieces of set work"),
}


def contents(counts: Mapping[str, int], nouns: Mapping[str, tuple[str, str]] = _NOUNS) -> str:
    parts = [counted(counts[key], *noun) for key, noun in nouns.items() if counts.get(key)]
    return listed(parts) if parts else "nothing"


def changes(counts: Mapping[str, int]) -> str:
    return contents(counts, _NOUNS_OF_AN_IMPORT)


def _first(cases: list[str]) -> list[str]:
    return [*cases[:_NAMED], f"{len(cases) - _NAMED:,} more"] if len(cases) > _NAMED else cases


class ImportReport:
    """Its notes are as true of a dry run as of an import."""

    def __init__(self) -> None:
        self.added = Counter[str]()
        self.updated = Counter[str]()  # What had gone further elsewhere.
        self.skipped = Counter[str]()  # What was deleted here.
        self.erased_players = 0  # Of those who were skipped.
        self.namesakes: list[tuple[str, str]] = []  # A renamed newcomer, and who has their name.
        self.undo_id: int | None = None  # What takes it back, if it changed anything.
        self.new_players: list[str] = []
        self.skipped_players: list[str] = []  # But not those who were erased.
        # The UUIDs of a game or a try that is someone else's in the file, and of its player here.
        self.left_with_others = set[tuple[str, str]]()
        self.merged_uuids = set[str]()  # Of the file's players who are part of another here.
        # For each game and try of someone who has been merged here: that player's UUIDs.
        self.owners_in_the_file: dict[str, set[str]] = {}
        self.ways_out: list[str] = []  # What to do next, such as about those disagreements.
        self._cases: dict[str, list[str]] = {}
        self._unnamed_games: dict[str, Counter[str]] = defaultdict(Counter)

    def note(self, heading: str, case: str) -> None:
        """Cases with the same heading share a line."""
        self._cases.setdefault(heading, []).append(case)

    def note_game(self, heading: str, section: str, number: int) -> None:
        """Only a word game's number is ever shown to a player, so the others are just counted."""
        if section == "games":
            self.note(heading, f"game {number}")
        else:
            self._cases.setdefault(heading, [])
            self._unnamed_games[heading][section] += 1

    def note_moved(
        self, section: str, uuid: str, ours: Player, theirs: Player, number: int = 0
    ) -> None:
        self.left_with_others.add((uuid, ours.uuid))
        heading = f"The file gives these to {theirs.name}, but here they stay with {ours.name}"
        self.note_game(heading, section, number)

    @property
    def lines(self) -> list[str]:
        """All that there is to say besides the summary."""
        groups = {"New here": self.new_players, "Deleted here, so left out": self.skipped_players}
        who = [f"{heading}: {listed(_first(names))}." for heading, names in groups.items() if names]
        return [*who, *self.notes, *self.ways_out]

    @property
    def notes(self) -> list[str]:
        notes = [f"{heading}: {self._cases_under(heading)}." for heading in self._cases]
        if self.erased_players:
            erased = counted(self.erased_players, "player")
            notes.append(f"Erased here for good, so no import brings back their data: {erased}.")
        return notes

    def summary(self, *, dry_run: bool = False) -> str:
        add, bring = ("Would add", "bring") if dry_run else ("Added", "brought")
        updated = f", and {bring} {changes(self.updated)} up to date" if self.updated else ""
        done = f"{add} {changes(self.added)}{updated}."
        if not self.skipped:
            return done
        skip = "Would skip" if dry_run else "Skipped"
        return f"{done} {skip} what was deleted here: {changes(self.skipped)}."

    def _cases_under(self, heading: str) -> str:
        cases = _first(list(dict.fromkeys(self._cases[heading])))
        unnamed = self._unnamed_games[heading].items()
        return listed([*cases, *(contents({section: count}) for section, count in unnamed)])
