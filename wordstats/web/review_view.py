"""A game's review as the API gives it."""

from typing import Annotated, NamedTuple

from wordstats.common.json_objects import Inline
from wordstats.play.handle import Action
from wordstats.rules.alphabet import Alphabet
from wordstats.statistics.review import display
from wordstats.statistics.review.json_view import ReviewJson
from wordstats.statistics.review.lead import lead
from wordstats.statistics.review.review import Review
from wordstats.statistics.review.word_groups import word_groups
from wordstats.statistics.sections import Highlights, Section, WordGroups
from wordstats.web.replies import Reply, Tagged


class ReviewText(NamedTuple):
    ending: str
    score: str
    house_rules: str


class ReviewReport(NamedTuple):
    lead: Annotated[Highlights, Tagged("type")]
    words: list[Annotated[WordGroups, Tagged("type")]]
    closer_look: list[Annotated[Section, Tagged("type")]]


class ReviewView(Reply):
    facts: Annotated[ReviewJson, Inline()]
    text: ReviewText
    report: ReviewReport
    alphabet: Alphabet
    may: tuple[Action, ...]

    @classmethod
    def of(cls, review: Review, may: tuple[Action, ...] = ()) -> "ReviewView":
        text = ReviewText(
            display.ending(review), display.score_line(review), display.house_rules_note(review)
        )
        report = ReviewReport(lead(review), word_groups(review), display.closer_look(review))
        return cls(ReviewJson(review), text, report, review.alphabet, may)
