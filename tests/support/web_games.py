"""Playing word games through the API, as a tab."""

import re

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from wordstats.model import Game


def targets(household, game_id):
    """The words to find on its present board, longest first."""
    with household.db.reading() as session:
        return session.get_one(Game, game_id).board.common_words


def stored_games(household):
    games = select(Game).options(joinedload(Game.boards)).order_by(Game.id)
    with household.db.reading() as session:
        return session.scalars(games).unique().all()


def begin(tab, **request):
    reply = tab.post("games", **request)
    assert reply.status_code == 201, reply.text
    return reply.json()["id"]


def find(household, tab, game_id, count=2, skip=0):
    words = targets(household, game_id)[skip : skip + count]
    for word in words:
        assert tab.post(f"games/{game_id}/words", word=word).json()["accepted"], word
    return words


def play(household, tab, count=2, *, to_the_end=False, **request):
    """A whole game, in which the longest words are found. It gives the game's id."""
    game_id = begin(tab, **request)
    find(household, tab, game_id, count)
    if to_the_end:
        household.clock.advance(301)
        tab.get(f"games/{game_id}")
    else:
        tab.post(f"games/{game_id}/quit")
    return game_id


def review(tab, game_id):
    return tab.get(f"games/{game_id}/review").json()


def data(tab, view):
    return tab.get(f"stats/{view}").json()["data"]


def words_in(reply):
    return set(re.findall(r"[a-z]+", reply.text.lower()))


def padded(rows, tile="z"):
    """Another board, which has all the words of this one."""
    return "/".join([*("".join(row) + tile for row in rows), tile * (len(rows) + 1)])


def start_match(host, *others, **terms):
    """Each player's game, by their tab's id."""
    match_id = host.post("matches", **terms).json()["id"]
    for other in others:
        other.post(f"matches/{match_id}/join")
    host.post(f"matches/{match_id}/start")
    return {tab.id: tab.get(f"matches/{match_id}").json()["own_game_id"] for tab in (host, *others)}
