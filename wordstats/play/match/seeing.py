"""Making one viewer's snapshot from the reading that all of them share."""

from collections.abc import Container, Iterable

from wordstats.common.notices import Notice
from wordstats.common.text import counted
from wordstats.model.match import Match
from wordstats.play.contest import shared_terms
from wordstats.play.handle import Action
from wordstats.play.match.reading import MatchReading
from wordstats.play.match.snapshot import MatchSnapshot, PutOut
from wordstats.play.word_game.aids import ListStatus
from wordstats.rules.list_board import ListRun
from wordstats.rules.match import Stage
from wordstats.rules.timing import Moment

PUT_OUT = "You have been put out of this match. Only its host can let you back in."
_STRANGER = "Another player"


def snapshot_of(
    reading: MatchReading,
    player_id: int | None,
    strangers: Container[int],
    put_out: list[PutOut],
    may: tuple[Action, ...],
    now: Moment,
    said: Iterable[Notice],
) -> MatchSnapshot:
    """The players whose ids are in `strangers` go unnamed."""
    match, stage = reading.match, reading.stage
    entry = match.entry_of(player_id)
    standings, best_finds, unfound, list_finds = reading.results
    if strangers:
        best_finds, list_finds = [], []  # They name their finders.
        standings = [
            s._replace(player=_STRANGER) if s.player_id in strangers else s for s in standings
        ]
    is_put_out = entry is not None and entry.put_out
    notices = [Notice(PUT_OUT)] if is_put_out else []
    if match.list_run and stage is Stage.LOBBY and Action.START in may:
        notices += _for_the_host(match.list_run)
    return MatchSnapshot(
        id=match.id,
        host=reading.names.get(match.host.id, match.host.name) if match.host else "",
        title=match.title,
        group=match.group.name if match.group else None,
        stage=stage,
        terms=shared_terms(match.terms),
        ranking=match.ranking,
        time_left_ms=match.time_left_ms(now),
        standings=standings,
        own=next((s for s in standings if s.player_id == player_id), None),
        called_off=stage is Stage.OVER and match.started_at is None,
        grid=match.grid if match.started_at else None,
        best_finds=best_finds,
        unfound=unfound,
        list_board=_list_in(match),
        list_finds=list_finds,
        put_out=put_out if Action.PUT_OUT in may else [],
        is_put_out=is_put_out,
        own_game_id=entry.game_id if entry else None,
        rematch_id=match.rematch_id,
        may=may,
        notices=(*said, *notices),
    )


def _list_in(match: Match) -> ListStatus | None:
    """No blank is ever filled in, since the screen may be everyone's."""
    run = match.list_run
    return ListStatus.of(run, run.board.blanks() if match.started_at else ()) if run else None


def _for_the_host(run: ListRun) -> list[Notice]:
    board = run.board
    text = f"This board hides {counted(len(board.words), 'word')} of {board.list_name}."
    if board.next_title:
        text += f" The list takes {board.count} boards, and the next match has the next one."
    return [Notice(text), *run.notices]
