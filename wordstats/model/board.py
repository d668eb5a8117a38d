"""One board of a word game."""

from functools import lru_cache

from sqlalchemy import BigInteger, ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from wordstats.engine.dealer import deal_fairly
from wordstats.engine.screening import screened
from wordstats.engine.solver import solve
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model.base import Base, unless_english
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.bands import long_word_length
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.latin import ANY_LATIN
from wordstats.rules.scoring import REROLL_COST, SCORINGS, Points, letter_points, points_by_length
from wordstats.rules.settings import FAIR, PRACTICE, RICH, Settings
from wordstats.rules.weights import Weights, vowel_places


@lru_cache(maxsize=1024)
def _grid_of(letters: str, size: int, alphabet: Alphabet) -> Grid:
    """Every word asks for its grid several times, and checking the tiles is slow."""
    return Grid(tuple(letters.split()), size, alphabet)


class Board(Base):
    __tablename__ = "boards"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)  # From 0; each re-roll adds one.
    size: Mapped[int]
    type: Mapped[str]  # How it came about: fair, random, rich, given or practice.
    is_for_child: Mapped[bool] = mapped_column(server_default=false())  # Whom it was dealt for.
    weights: Mapped[Weights]
    stated_alphabet: Mapped[Alphabet | None] = mapped_column("alphabet")
    letters: Mapped[str]  # Its tiles row by row, parted by spaces.
    cost: Mapped[int]  # What re-rolling it costs.
    fingerprint: Mapped[str] = mapped_column(index=True)
    # Kept so that progress needs no search, and a later word list cannot rewrite the past.
    stored_common_words: Mapped[str] = mapped_column("common_words")
    bonus_points: Mapped[str] = mapped_column(server_default="")  # By length of word, for par.
    long_word: Mapped[str | None]  # Its longest everyday word, if that is long enough.
    dealt_at_ms: Mapped[int | None] = mapped_column(BigInteger)  # For a re-roll, if it was kept.

    def __init__(self, size: int, type: str, weights: Weights, number: int = 0) -> None:
        self.number = number
        self.size = size
        self.type = type
        self.is_for_child = False
        self.weights = weights
        self.cost = REROLL_COST
        self.letters = " ".join("?" * size**2)

    @classmethod
    def deal(cls, settings: Settings, lexicon: Lexicon, seed: str, number: int = 0) -> "Board":
        """The board that a game with this seed gets after `number` re-rolls."""
        board = cls(settings.size, settings.deal, settings.weights, number)
        chance, worth = Chance(f"{seed}/{number}"), SCORINGS[settings.scoring]
        board.recreate(chance, lexicon, settings.min_length, worth)
        return board

    @property
    def grid(self) -> Grid:
        return _grid_of(self.letters, self.size, self.stated_alphabet or ANY_LATIN)

    @property
    def common_words(self) -> list[str]:
        return self.stored_common_words.split()

    def generate_letter(self, chance: Chance, *, vowel: bool) -> str:
        return self.weights.draw(chance, self.stated_alphabet or PLAIN, vowel=vowel)

    def set_letter(self, place: int, tile: str) -> None:
        tiles = self.letters.split()
        tiles[place] = tile
        self.letters = " ".join(tiles)

    def recreate(
        self, chance: Chance, lexicon: Lexicon, min_length: int, worth: Points = letter_points
    ) -> None:
        """Fill the board with newly drawn tiles."""
        alphabet = lexicon.alphabet
        self.stated_alphabet = unless_english(alphabet)

        def draw() -> tuple[str, ...]:
            places = vowel_places(self.size**2, alphabet, chance)
            return tuple(self.generate_letter(chance, vowel=vowel) for vowel in places)

        def redraw(vowel: bool) -> str:
            return self.generate_letter(chance, vowel=vowel)

        if self.type in (FAIR, RICH):
            self.is_for_child = lexicon.for_children
            bend = redraw if self.type == RICH else None
            grid = deal_fairly(draw, self.size, lexicon, chance, redraw=bend)
        else:
            grid = Grid(tuple(screened(draw(), self.size, alphabet, chance)), self.size, alphabet)
        self.lay(grid, lexicon, min_length, worth)

    def lay(
        self, grid: Grid, lexicon: Lexicon, min_length: int, worth: Points = letter_points
    ) -> None:
        """Fill the board with these tiles."""
        self.stated_alphabet = unless_english(lexicon.alphabet)
        for place, tile in enumerate(grid.tiles):
            self.set_letter(place, tile)
        self.fingerprint = grid.fingerprint()
        solutions = solve(grid, lexicon, min_length)
        common = [found.word for found in solutions if found.common]
        self.stored_common_words = " ".join(common)
        bonus = points_by_length((found.word for found in solutions if not found.common), worth)
        self.bonus_points = " ".join(map(str, bonus))
        length = long_word_length(self.size, for_children=lexicon.for_children)
        long = (word for word in common if len(word) >= length and word in lexicon.long_words)
        self.long_word = None if self.type == PRACTICE else next(long, None)

    def hide(
        self,
        words: list[str],
        chance: Chance,
        lexicon: Lexicon,
        min_length: int,
        worth: Points,
    ) -> list[str]:
        """Fill the board around some of these words, and return those. They count as common."""
        from wordstats.engine.hider import Hider

        hider = Hider(lexicon.alphabet, self.weights, chance, most=2 * self.size - 2)
        grid, hidden = hider.one_board(words, self.size)
        self.lay(grid, lexicon, min_length, worth)
        self.stored_common_words = " ".join(dict.fromkeys([*hidden, *self.common_words]))
        return hidden

    def aim_at(self, words: list[str]) -> None:
        """Make these the only ones that there are to find. Any other word is a bonus."""
        self.stored_common_words = " ".join(words)

    def copy(self) -> "Board":
        """The same board, for the game of another player with the same vocabulary."""
        twin = Board(self.size, self.type, self.weights, self.number)
        twin.letters, twin.fingerprint = self.letters, self.fingerprint
        twin.stored_common_words, twin.bonus_points = self.stored_common_words, self.bonus_points
        twin.long_word, twin.stated_alphabet = self.long_word, self.stated_alphabet
        twin.is_for_child = self.is_for_child
        return twin

    def reroll(self, settings: Settings, lexicon: Lexicon, seed: str) -> "Board":
        """The board that follows this one, which stays as it is for the record."""
        return self.deal(settings, lexicon, seed, self.number + 1)
