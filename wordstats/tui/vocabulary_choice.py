"""Whose words a new player will have: a line to put under the field for their name."""

from textual.content import Content
from textual.style import Style

from wordstats.household.players import Players, Profile
from wordstats.rules.settings import ADULT, CHILD, VOCABULARIES, VOCABULARY
from wordstats.tui.page import Key, TextLine

_KEY = "ctrl+o"


class VocabularyChoice(TextLine):
    def __init__(self) -> None:
        super().__init__(id="vocabulary")
        self._chosen = ADULT

    @property
    def key(self) -> Key:
        """For the page to list among its own."""
        return Key(_KEY, "Adult or child", self._change)

    def give_to(self, players: Players, player: Profile) -> None:
        """Someone who was here already keeps their own."""
        if player.is_new and player.settings.vocabulary != self._chosen:
            players.adjust_settings(player.label, {VOCABULARY.name: self._chosen})

    def on_mount(self) -> None:
        self._redraw()

    def _change(self) -> None:
        self._chosen = CHILD if self._chosen == ADULT else ADULT
        self._redraw()

    def _redraw(self) -> None:
        choices = [
            (f"[{each}]", "bold $accent") if each == self._chosen else (f" {each} ", "dim")
            for each in VOCABULARIES
        ]
        line = Content.assemble("A new player\u2019s words: ", *choices)
        self.set(line.stylize(Style.from_meta({"key": _KEY})))
