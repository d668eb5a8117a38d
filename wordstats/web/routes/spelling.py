"""Spell."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.play.handle import Action
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.play.spelling.request import SpellingRequest
from wordstats.play.spelling.snapshot import SpellingSnapshot
from wordstats.rules.spelling.marking import MAX_TRY_LENGTH, Marking
from wordstats.web.context import Body, Caller

router = APIRouter(prefix="/api/spelling", tags=["spelling"])


class NewSitting(Body):
    words: str
    every_word: bool = False


class NewTry(Body):
    typed: str
    tries: int


class SpellingView(BaseModel):
    id: int
    player: str
    words: str
    language: str | None
    unusual_letters: list[str]
    max_length: int = MAX_TRY_LENGTH
    card: dict[str, str] | None
    place: str
    results: list[dict[str, Any]]
    tries: int
    last: dict[str, Any] | None
    verdict: str
    advice: str
    outcome: str
    may: tuple[Action, ...]

    @classmethod
    def of(cls, now: SpellingSnapshot) -> "SpellingView":
        return cls(
            id=now.id,
            player=now.player,
            words=now.list_name,
            language=now.alphabet.language,
            unusual_letters=now.unusual_letters,
            card=now.card._asdict() | {"reminder": now.card.reminder} if now.card else None,
            place=now.place,
            results=[
                {"word": word, **how._asdict(), "is_settled": how.is_settled}
                for word, how in now.results
            ],
            tries=now.tries,
            last=_marked(now.last) if now.last else None,
            verdict=now.verdict,
            advice=now.advice,
            outcome=now.outcome,
            may=now.may,
        )


def _marked(marking: Marking) -> dict[str, Any]:
    return {
        "word": marking.word,
        "typed": marking.typed,
        "is_right": marking.is_right,
        "pairs": [pair._asdict() for pair in marking.pairs],
    }


@router.post("")
def open_sitting(call: Caller, wanted: NewSitting) -> SpellingView:
    """Today's unfinished sitting on the list that `words` names, or a new one."""
    request = SpellingRequest.for_list(call.household, call.actor, wanted.words, wanted.every_word)
    return SpellingView.of(SpellingHandle.open(call.household, call.actor, request).snapshot)


@router.get("/{sitting_id}")
def read_sitting(call: Caller, sitting_id: int) -> SpellingView:
    """`card` is the word to spell now, and is null when the sitting is over."""
    return SpellingView.of(SpellingHandle(call.household, call.actor, sitting_id).snapshot)


@router.post("/{sitting_id}/tries")
def make_try(call: Caller, sitting_id: int, move: NewTry) -> SpellingView:
    """Send how many `tries` the sitting has, so that a request sent twice is stored once."""
    sitting = SpellingHandle(call.household, call.actor, sitting_id)
    return SpellingView.of(sitting.answer(move.typed, move.tries))
