"""Hangman for smart glasses: a page with no JavaScript, and its bitmap."""

from typing import Annotated
from urllib.parse import parse_qs, urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from wordstats.errors import MoveError
from wordstats.glasses.bitmap import render
from wordstats.play.guessing.handle import Guessing
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import Look
from wordstats.web.context import Call, Caller
from wordstats.web.templates import page

router = APIRouter(prefix="/glasses", tags=["glasses"])

Reply = Annotated[str, Query(max_length=200, include_in_schema=False)]


async def _typed(request: Request) -> str:
    form = parse_qs((await request.body()).decode(errors="replace"))
    return form.get("input", [""])[0]


def _current(call: Call) -> Guessing:
    player_id = call.player().id
    game = Guessing.latest(call.household, player_id)
    return game or Guessing.open(call.household, player_id, GuessingRequest(Look.HANGMAN))


def _query(call: Call, reply: str) -> str:
    return urlencode({**call.request.query_params, "reply": reply})


@router.get("", include_in_schema=False)
def glasses_page(call: Caller, reply: Reply = "") -> HTMLResponse:
    game = _current(call).snapshot
    word = " ".join(letter or "blank" for letter in game.revealed)
    guessed = " ".join(sorted(game.guesses)) or "nothing"
    description = game.outcome or f"{reply} {word}. Guessed: {guessed}. {game.standing}."
    description += "".join(f" Hint: {hint}" for hint in game.hints if not game.is_over)
    return page("glasses.html", query=_query(call, reply), description=description.strip())


@router.post("", status_code=303)
def take_input(call: Caller, typed: Annotated[str, Depends(_typed)]) -> RedirectResponse:
    """A form with one field, `input`: a letter, `/hint`, `/new`, or `play again`."""
    game, command, reply = _current(call), typed.strip().lower(), ""
    now = game.snapshot
    try:
        if now.wants_new_game(typed):
            Guessing.new(call.household, now.player_id, GuessingRequest(now.look))
        elif command == "/hint":
            game.hint()
        else:
            reply = game.guess(typed).last_guess
    except MoveError as error:
        reply = str(error)
    return RedirectResponse(f"/glasses?{_query(call, reply)}", 303)


@router.get("/frame.bmp", response_class=Response, responses={200: {"content": {"image/bmp": {}}}})
def frame(call: Caller, invert: bool = False, reply: Reply = "") -> Response:
    """The player's latest game of Hangman or Apples, drawn afresh for every request."""
    return Response(render(_current(call).snapshot, reply, invert=invert), media_type="image/bmp")
