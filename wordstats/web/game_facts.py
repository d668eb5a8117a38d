"""The parts of a word game's snapshot, as the API gives them. A `line` says the part in words."""

from pydantic import BaseModel, ConfigDict, Field


class Facts(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class RankFacts(Facts):
    step: int
    steps: int
    name: str | None
    next_name: str | None
    points_to_next: int | None
    line: str


class LongWordFacts(Facts):
    length: int
    found: str | None
    line: str


class RemainingFacts(Facts):
    by_length: dict[int, int]
    used_up: tuple[int, ...] = Field(description="Tiles, counted from 0 along the rows.")
    line: str


class HintFacts(Facts):
    text: str
    clue: str = Field(description="The text, without the row and column.")
    path: tuple[int, ...] = Field(description="Tiles, counted from 0 along the rows.")


class BlankFacts(Facts):
    length: int
    clue: str
    found: str | None = Field(description="The word, once it has been found.")
    start: str = Field(description="Its first letters, if hints have told them.")
    line: str


class ListFacts(Facts):
    """A list's board: which of its run it is, and a blank for each word that it hides."""

    title: str
    number: int
    boards: int
    blanks: tuple[BlankFacts, ...] = Field(description="Empty while the board is hidden.")
    left_out: tuple[str, ...] = Field(description="Sentences on the words that no board holds.")
    language: str | None


class TimeUpFacts(Facts):
    """What to say before the answers, while the player may keep looking."""

    result: str
    offer: str


class RivalFacts(Facts):
    name: str
    score: int
    steps: list[tuple[int, int]] = Field(
        description="Those to come: in how many milliseconds of play, and the score then."
    )
