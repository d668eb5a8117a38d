"""Hangman for smart glasses: a page with no JavaScript, and its bitmap."""

from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from wordstats.glasses.bitmap import render
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.session import GuessingSession
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import PLAY_AGAIN, Variant
from wordstats.web.context import Context, RequestContext
from wordstats.web.templates import page

router = APIRouter(prefix="/glasses", tags=["glasses"])

_MAX_REPLY = 200
Reply = Annotated[str, Query(max_length=_MAX_REPLY, include_in_schema=False)]
WhichGame = Annotated[
    Variant | None, Query(description="Hangman, unless only Apples has been played.")
]


async def _form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await request.body()).decode(errors="replace")))


def _position(game: GuessingSnapshot) -> str:
    """It changes with each input that would cost something if it came twice."""
    return f"{game.id}-{len(game.hints)}"


def _session(context: RequestContext, look: Variant | None) -> GuessingSession:
    household, actor = context.household, context.actor
    game = GuessingHandle.latest(household, actor, look or Variant.HANGMAN)
    if game is None and look is None:
        game = GuessingHandle.latest(household, actor)
    request = GuessingRequest(game.snapshot.look if game else look or Variant.HANGMAN)
    return GuessingSession(household, actor, request, game)


def _game_in(session: GuessingSession) -> GuessingSnapshot:
    assert session.prompt.game, "only a session that asks for its secrets is ever without a game"
    return session.prompt.game


def _query(context: RequestContext, look: Variant, reply: str) -> str:
    """It names the player and the game, so that this page keeps to them."""
    own = {"as": context.actor.own_id(), "look": look, "reply": reply[:_MAX_REPLY]}
    return urlencode({**context.request.query_params, **own})


@router.get("", include_in_schema=False)
def glasses_page(context: Context, look: WhichGame = None, reply: Reply = "") -> HTMLResponse:
    unsure = "who" in context.request.query_params
    if context.actor.player_id is None or unsure:
        return page("glasses-who.html")
    game = _game_in(_session(context, look))
    word = " ".join(letter or "blank" for letter in game.revealed)
    guessed = game.alphabet.lower(game.spaced(game.guesses)) or "nothing"
    description = game.outcome or f"{reply} {word}. Guessed: {guessed}. {game.standing}."
    description += "".join(f" Hint: {hint}" for hint in game.hints if not game.is_over)
    other = next(other for other in Variant if other is not game.look)
    return page(
        "glasses.html",
        query=_query(context, game.look, reply),
        description=description.strip(),
        prompt=f'Say "{PLAY_AGAIN}"' if game.is_over else "Guess a letter",
        seen=_position(game),
        player=game.player,
        player_id=str(game.player_id),
        other=other.capitalize(),
        other_query=_query(context, other, ""),
    )


@router.post("", status_code=303, response_class=RedirectResponse)
def take_input(
    context: Context, form: Annotated[dict[str, str], Depends(_form)], look: WhichGame = None
) -> RedirectResponse:
    """A form with one field, `input`: a letter, `/hint`, `/new`, or `play again`. The page adds
    `seen`, so that a form that is sent twice is obeyed once."""
    session = _session(context, look)
    is_stale = form.get("seen") not in (None, _position(_game_in(session)))
    reply = "" if is_stale else session.obey(form.get("input", "")).said
    return RedirectResponse(f"/glasses?{_query(context, session.look, reply)}", 303)


@router.get("/frame.bmp", response_class=Response, responses={200: {"content": {"image/bmp": {}}}})
def frame(
    context: Context, look: WhichGame = None, invert: bool = False, reply: Reply = ""
) -> Response:
    """The player's latest game, drawn afresh for every request."""
    game = _game_in(_session(context, look))
    return Response(render(game, reply, invert=invert), media_type="image/bmp")
