from typing import Annotated, NamedTuple

import pytest

from wordstats.common.json_objects import Inline, JsonObject, as_json


class Score(NamedTuple):
    points: int
    secret: str

    @property
    def line(self) -> str:
        return f"{self.points} points"

    @property
    def is_high(self) -> bool:
        return self.points > 9


def test_a_named_tuple_has_its_fields_and_its_line_but_no_other_property():
    assert as_json({"ann": [Score(3, "cat")]}) == {
        "ann": [{"points": 3, "secret": "cat", "line": "3 points"}]
    }


def test_an_object_hides_adds_and_replaces_keys():
    class Shown(JsonObject):
        score: Annotated[Score, Inline(hide=["secret"], add=["is_high"])]
        player: str

        @property
        def line(self) -> str:
            return f"{self.player}: {self.score.line}"

    shown = as_json(Shown(Score(12, "cat"), "ann"))
    assert shown == {"points": 12, "line": "ann: 12 points", "is_high": True, "player": "ann"}


def test_hiding_a_key_that_is_not_there_is_an_error():
    class Shown(JsonObject):
        score: Annotated[Score, Inline(hide=["answer"])]

    with pytest.raises(ValueError, match="not in list"):
        as_json(Shown(Score(12, "cat")))
