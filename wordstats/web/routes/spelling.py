"""Spell."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.play.handle import Action
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.play.spelling.request import SpellingRequest
from wordstats.play.spelling.snapshot import SpellingSnapshot
from wordstats.rules.spelling.checking import MAX_TRY_LENGTH, CheckedTry
from wordstats.web.context import Body, Context

router = APIRouter(prefix="/api/spelling", tags=["spelling"])


class NewSpellingSession(Body):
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
            last=_checked(now.last) if now.last else None,
            verdict=now.verdict,
            advice=now.advice,
            outcome=now.outcome,
            may=now.may,
        )


def _checked(checked: CheckedTry) -> dict[str, Any]:
    return {
        "word": checked.word,
        "typed": checked.typed,
        "is_right": checked.is_right,
        "pairs": [pair._asdict() for pair in checked.pairs],
    }


@router.post("")
def open_session(context: Context, wanted: NewSpellingSession) -> SpellingView:
    """Today's unfinished session on the list that `words` names, or a new one."""
    request = SpellingRequest.for_list(
        context.household, context.actor, wanted.words, wanted.every_word
    )
    return SpellingView.of(SpellingHandle.open(context.household, context.actor, request).snapshot)


@router.get("/{session_id}")
def read_session(context: Context, session_id: int) -> SpellingView:
    """`card` is the word to spell now, and is null when the session is over."""
    return SpellingView.of(SpellingHandle(context.household, context.actor, session_id).snapshot)


@router.post("/{session_id}/tries")
def make_try(context: Context, session_id: int, move: NewTry) -> SpellingView:
    """Send how many `tries` the session has, so that a request sent twice is stored once."""
    session = SpellingHandle(context.household, context.actor, session_id)
    return SpellingView.of(session.answer(move.typed, move.tries))
