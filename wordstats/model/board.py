"""One board of a word game."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.engine.dealer import deal_fairly
from wordstats.engine.hider import hide_words
from wordstats.engine.solver import solve
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model.base import Base
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.scoring import REROLL_COST, points_by_length
from wordstats.rules.settings import FAIR, Settings
from wordstats.rules.weights import Weights, vowel_places


class Board(Base):
    __tablename__ = "boards"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)  # From 0; each re-roll adds one.
    size: Mapped[int]
    type: Mapped[str]  # How it came about: fair, random, given or practice.
    weights: Mapped[Weights]
    letters: Mapped[str]  # Its tiles row by row, parted by spaces.
    cost: Mapped[int]  # What re-rolling it costs.
    fingerprint: Mapped[str] = mapped_column(index=True)
    # Kept so that progress needs no search, and a later word list cannot rewrite the past.
    stored_common_words: Mapped[str] = mapped_column("common_words")
    bonus_points: Mapped[str] = mapped_column(server_default="")  # By length of word, for par.

    def __init__(self, size: int, type: str, weights: Weights, number: int = 0) -> None:
        self.number = number
        self.size = size
        self.type = type
        self.weights = weights
        self.cost = REROLL_COST
        self.letters = " ".join("?" * size**2)

    @classmethod
    def deal(cls, settings: Settings, lexicon: Lexicon, seed: str, number: int = 0) -> "Board":
        """The board that a game with this seed gets after `number` re-rolls."""
        board = cls(settings.size, settings.deal, settings.weights, number)
        board.recreate(Chance(f"{seed}/{number}"), lexicon, settings.min_length)
        return board

    @property
    def grid(self) -> Grid:
        return Grid(tuple(self.letters.split()), self.size)

    @property
    def common_words(self) -> list[str]:
        return self.stored_common_words.split()

    def generate_letter(self, chance: Chance, *, vowel: bool) -> str:
        return self.weights.draw(chance, vowel=vowel)

    def set_letter(self, place: int, tile: str) -> None:
        tiles = self.letters.split()
        tiles[place] = tile
        self.letters = " ".join(tiles)

    def recreate(self, chance: Chance, lexicon: Lexicon, min_length: int) -> None:
        """Fill the board with newly drawn tiles."""

        def draw() -> tuple[str, ...]:
            places = vowel_places(self.size**2, chance)
            return tuple(self.generate_letter(chance, vowel=vowel) for vowel in places)

        fair = self.type == FAIR
        grid = deal_fairly(draw, self.size, lexicon, chance) if fair else Grid(draw(), self.size)
        self.lay(grid, lexicon, min_length)

    def lay(self, grid: Grid, lexicon: Lexicon, min_length: int) -> None:
        """Fill the board with these tiles."""
        for place, tile in enumerate(grid.tiles):
            self.set_letter(place, tile)
        self.fingerprint = grid.fingerprint()
        solutions = solve(grid, lexicon, min_length)
        self.stored_common_words = " ".join(found.word for found in solutions if found.common)
        bonus = points_by_length(found.word for found in solutions if not found.common)
        self.bonus_points = " ".join(map(str, bonus))

    def hide(
        self, words: list[str], chance: Chance, lexicon: Lexicon, min_length: int
    ) -> list[str]:
        """Fill the board around some of these words, and return those. They count as common."""
        grid, hidden = hide_words(
            words, self.size, lambda vowel: self.generate_letter(chance, vowel=vowel), chance
        )
        self.lay(grid, lexicon, min_length)
        self.stored_common_words = " ".join(dict.fromkeys([*hidden, *self.common_words]))
        return hidden

    def copy(self) -> "Board":
        """The same board, for another player's game."""
        twin = Board(self.size, self.type, self.weights, self.number)
        twin.letters, twin.fingerprint = self.letters, self.fingerprint
        twin.stored_common_words, twin.bonus_points = self.stored_common_words, self.bonus_points
        return twin

    def reroll(self, settings: Settings, lexicon: Lexicon, seed: str) -> "Board":
        """The board that follows this one, which stays as it is for the record."""
        return self.deal(settings, lexicon, seed, self.number + 1)
