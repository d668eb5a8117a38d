"""Word games that stay loaded between their words, since loading one costs more than judging.

The database is still the only truth: a game is checked against it before each transaction uses it.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from wordstats.common.bounded_cache import BoundedCache
from wordstats.model import Game, Player
from wordstats.model.words import RefusedWord
from wordstats.store.database import Database
from wordstats.store.games import game_with_id, writing_games
from wordstats.store.raw_query import RawQuery, Row

_GAMES_OF_EVERYONE = 1000
_GAMES_OF_ONE_PLAYER = 2  # On PostgreSQL each player has a session, and so a cache.

_REFUSALS = select(func.count()).where(RefusedWord.game_id == Game.id).scalar_subquery()
# Any change to a game's boards or words changes its row.
_FINGERPRINT = RawQuery(
    select(*Game.__table__.columns, Player.name, Player.stored_settings, _REFUSALS)
    .join(Player, Player.id == Game.player_id)
    .where(Game.id == bindparam("id"))
)


class GameCache:
    """The games of one transaction."""

    def __init__(self, session: Session, size: int) -> None:
        self.session = session
        self._cached: BoundedCache[int, tuple[list[Row], Game]]
        self._cached = session.info.setdefault("games", BoundedCache(size))
        self._in_use: dict[int, Game] = {}

    @classmethod
    @contextmanager
    def writing(cls, db: Database, game_ids: Collection[int]) -> Iterator["GameCache"]:
        """If the transaction fails, its session is dropped, and the cache with it."""
        with writing_games(db, game_ids, keeps_session=True) as session:
            session.autoflush = False  # One flush at the end serves every word.
            games = cls(session, _GAMES_OF_ONE_PLAYER if db.locks_players else _GAMES_OF_EVERYONE)
            yield games
            games._remember()

    def get(self, game_id: int) -> Game:
        if game_id not in self._in_use:
            fingerprint, game = self._cached.get(game_id) or (None, None)
            if game is None or fingerprint != self._fingerprint(game_id):
                game = game_with_id(self.session, game_id, afresh=True)
            self._in_use[game_id] = game
        return self._in_use[game_id]

    def _remember(self) -> None:
        self.session.flush()
        for game_id, game in self._in_use.items():
            self._cached.put(game_id, (self._fingerprint(game_id), game))

    def _fingerprint(self, game_id: int) -> list[Row]:
        return _FINGERPRINT.fingerprint_in(self.session, id=game_id)
