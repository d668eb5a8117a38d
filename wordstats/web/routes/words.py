"""Looking words up."""

from typing import Any

from fastapi import APIRouter

from wordstats.web.context import Caller

router = APIRouter(prefix="/api", tags=["words"])


@router.get("/define")
def define(call: Caller, word: str) -> dict[str, Any]:
    """One entry of `wordstats define --json`."""
    call.player()
    return call.household.library.look_up(word)._asdict()
