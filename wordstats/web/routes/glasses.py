"""Hangman for smart glasses: a page with no JavaScript, and its bitmap."""

from typing import Annotated
from urllib.parse import parse_qs, urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from wordstats.glasses.bitmap import render
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.sitting import Sitting
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import Look
from wordstats.web.context import Call, Caller
from wordstats.web.templates import page

router = APIRouter(prefix="/glasses", tags=["glasses"])

Reply = Annotated[str, Query(max_length=200, include_in_schema=False)]


async def _typed(request: Request) -> str:
    form = parse_qs((await request.body()).decode(errors="replace"))
    return form.get("input", [""])[0]


def _sitting(call: Call) -> Sitting:
    game = GuessingHandle.latest(call.household, call.actor)
    request = GuessingRequest(game.snapshot.look if game else Look.HANGMAN)
    return Sitting(call.household, call.actor, request, game)


def _current(call: Call) -> GuessingSnapshot:
    game = _sitting(call).turn.game
    assert game, "only a sitting that asks for its secrets is ever without a game"
    return game


def _query(call: Call, reply: str) -> str:
    return urlencode({**call.request.query_params, "reply": reply})


@router.get("", include_in_schema=False)
def glasses_page(call: Caller, reply: Reply = "") -> HTMLResponse:
    game = _current(call)
    word = " ".join(letter or "blank" for letter in game.revealed)
    guessed = " ".join(sorted(game.guesses)) or "nothing"
    description = game.outcome or f"{reply} {word}. Guessed: {guessed}. {game.standing}."
    description += "".join(f" Hint: {hint}" for hint in game.hints if not game.is_over)
    return page("glasses.html", query=_query(call, reply), description=description.strip())


@router.post("", status_code=303)
def take_input(call: Caller, typed: Annotated[str, Depends(_typed)]) -> RedirectResponse:
    """A form with one field, `input`: a letter, `/hint`, `/new`, or `play again`."""
    reply = _sitting(call).obey(typed).said
    return RedirectResponse(f"/glasses?{_query(call, reply)}", 303)


@router.get("/frame.bmp", response_class=Response, responses={200: {"content": {"image/bmp": {}}}})
def frame(call: Caller, invert: bool = False, reply: Reply = "") -> Response:
    """The player's latest game of Hangman or Apples, drawn afresh for every request."""
    return Response(render(_current(call), reply, invert=invert), media_type="image/bmp")
