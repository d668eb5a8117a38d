"""A review as JSON, for a terminal to print and for the server to send."""

from typing import Annotated, Any, NamedTuple

from wordstats.common.json_objects import Inline, JsonObject, as_json
from wordstats.rules.counting import Exclusion
from wordstats.rules.settings import Settings
from wordstats.statistics.review.facts import ReviewedBoard, ReviewedRival, ReviewedWord
from wordstats.statistics.review.pace import Pace, Reroll
from wordstats.statistics.review.review import Review
from wordstats.statistics.review.word_groups import families

_AS_THEY_ARE = (
    *("id", "name", "mode", "player_id", "player", "state", "size", "minutes"),
    *("positive", "negative", "score", "best_word", "common_found", "common_total"),
    *("new_best", "previous_best", "practice", "code", "late", "postcard", "records"),
    *("found_every_word", "is_sealed", "withheld", "is_daily", "round_id", "hints"),
    *("refused", "disputed", "by_length", "list_board", "advice", "drill"),
)


class WordJson(JsonObject):
    """Its `path` is rows and columns, counted from 0."""

    reviewed: Annotated[ReviewedWord, Inline()]
    path: list[tuple[int, int]]


class BoardJson(JsonObject):
    """Its `rows` are null while it must stay hidden."""

    board: Annotated[ReviewedBoard, Inline(hide=["grid"])]

    @property
    def rows(self) -> list[tuple[str, ...]] | None:
        return self.board.grid.rows if self.board.grid else None


class RerollJson(JsonObject):
    reroll: Annotated[Reroll, Inline(add=["paid"])]


class PaceJson(JsonObject):
    pace: Annotated[Pace, Inline()]
    rerolls: list[RerollJson]


class RivalJson(JsonObject):
    rival: Annotated[ReviewedRival, Inline(only=["name", "score"])]
    words: list[WordJson]


class GameSettings(JsonObject):
    settings: Annotated[Settings, Inline()]
    minutes: int | None


class WordFamily(NamedTuple):
    word: str
    missed: list[str]


class ReviewJson(JsonObject):
    review: Annotated[Review, Inline(only=_AS_THEY_ARE)]

    @property
    def mark(self) -> Exclusion | None:
        return self.review.why_not_counted

    @property
    def date(self) -> str:
        return str(self.review.date)

    @property
    def terms(self) -> str:
        return self.review.terms.line()

    @property
    def settings(self) -> GameSettings:
        return GameSettings(self.review.settings, self.review.minutes)

    @property
    def par(self) -> int | None:
        return self.review.par.points if self.review.par else None

    @property
    def par_provisional(self) -> bool | None:
        return self.review.par.provisional if self.review.par else None

    @property
    def rank(self) -> str | None:
        return self.review.rank.name

    @property
    def rerolls(self) -> int:
        return len(self.review.boards) - 1

    @property
    def boards(self) -> list[BoardJson]:
        return [BoardJson(board) for board in self.review.boards]

    @property
    def long_word(self) -> str | None:
        return self.review.boards[-1].long_word

    @property
    def words(self) -> list[WordJson]:
        return self._words(self.review.found)

    @property
    def later(self) -> list[WordJson]:
        return self._words(self.review.later)

    @property
    def missed(self) -> list[WordJson]:
        return self._words(self.review.missed)

    @property
    def families(self) -> list[WordFamily]:
        return [
            WordFamily(head, [miss.spelling for miss in family])
            for head, family in families(self.review).items()
        ]

    @property
    def accuracy(self) -> float | None:
        return self.review.tries.accuracy

    @property
    def pace(self) -> PaceJson:
        pace = self.review.pace
        return PaceJson(pace, [RerollJson(reroll) for reroll in pace.rerolls])

    @property
    def rival(self) -> RivalJson | None:
        rival = self.review.rival
        return RivalJson(rival, self._words(rival.words)) if rival else None

    def _words(self, words: list[ReviewedWord]) -> list[WordJson]:
        size = self.review.size
        return [WordJson(word, [divmod(place, size) for place in word.path]) for word in words]


def to_json(review: Review) -> dict[str, Any]:
    facts: dict[str, Any] = as_json(ReviewJson(review))
    return facts
