"""A match as the API gives it."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from wordstats.play.handle import Action
from wordstats.play.match.handle import MAX_PLAYERS
from wordstats.play.match.reading import MatchReading
from wordstats.play.match.snapshot import MatchSnapshot
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.match import Ranking, Stage, Standing, guess_note, verdict_on
from wordstats.web.game_facts import ListFacts
from wordstats.web.wording import worded


class StandingView(BaseModel):
    rank: int
    player_id: int
    player: str
    you: bool
    score: int
    words: int
    only_words: list[str]
    merit: int
    par: int | None
    par_is_guess: bool
    result: str
    detail: str

    @classmethod
    def of(cls, standing: Standing, *, you: bool) -> "StandingView":
        return cls(**standing._asdict(), you=you, result=standing.result, detail=standing.detail)


class MatchView(BaseModel):
    id: int
    host: str
    title: str
    stage: Stage
    minutes: int
    size: int
    min_length: int
    dictionary: str
    scoring: str
    ranking: Ranking
    ranking_rule: str
    guess_note: str
    verdict: str  # Empty until it is over.
    max_players: int = MAX_PLAYERS
    time_left_ms: int
    joined: bool
    can_start: bool
    game_id: int | None
    standings: list[StandingView]
    rematch_id: int | None
    terms: str
    may: tuple[Action, ...]
    notices: list[str]
    called_off: bool
    rows: list[tuple[str, ...]] | None
    alphabet: Alphabet | None
    best_finds: list[dict[str, Any]]
    unfound: list[str]
    list_board: ListFacts | None
    list_finds: list[dict[str, Any]]
    put_out: list[dict[str, Any]]
    is_put_out: bool
    own_game_id: int | None

    @classmethod
    def of(cls, match: MatchSnapshot, reading: MatchReading | None = None) -> "MatchView":
        """With the `reading` that it was seen in, other players' standings are made only once."""
        shared = standings_in(reading) if reading else [None] * len(match.standings)
        standings = [
            view if view and one is not match.own else StandingView.of(one, you=one is match.own)
            for one, view in zip(match.standings, shared, strict=True)
        ]
        facts = {
            **vars(match),
            **match.terms._asdict(),
            "terms": match.terms.line(),
            "rows": match.grid.rows if match.grid else None,
            "alphabet": match.grid.alphabet if match.grid else None,
            "best_finds": [find._asdict() for find in match.best_finds],
            "list_finds": [find._asdict() for find in match.list_finds],
            "put_out": [player._asdict() for player in match.put_out],
            "notices": worded(match.notices),
            "standings": standings,
        }
        return cls(
            **facts,
            guess_note=guess_note(match.standings),
            ranking_rule=match.ranking.rule,
            verdict=verdict_on(match.standings) if match.stage is Stage.OVER else "",
            joined=match.own is not None,
            can_start=Action.START in match.may,
            game_id=match.own.game_id if match.own else None,
        )


class ScoresView(BaseModel):
    """All that a word or a newcomer changes. It is everyone's, so no standing says `you`."""

    time_left_ms: int
    standings: list[StandingView]


@lru_cache(maxsize=64)
def standings_in(reading: MatchReading) -> list[StandingView]:
    return [StandingView.of(standing, you=False) for standing in reading.results.standings]
