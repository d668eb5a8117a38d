"""Merging an export's games of Apples and Hangman."""

from collections.abc import Iterable, Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.guessing import GuessingGame
from wordstats.rules.guessing import Puzzle, Status
from wordstats.store.transfer.copies import Copies, Copy, Course
from wordstats.store.transfer.records import GuessingRecord
from wordstats.store.transfer.report import ImportReport


def import_guessing(
    session: Session,
    records: Iterable[GuessingRecord],
    players: Mapping[str, Player],
    report: ImportReport,
) -> None:
    copies = Copies("guessing_games", session.scalars(select(GuessingGame.uuid)), report)
    for record in records:
        kin = select(GuessingGame).where(GuessingGame.uuid.in_(copies.kin_of(record.uuid)))
        games = {game.uuid: game for game in session.scalars(kin)}
        here = {uuid: Copy(g.id, _course(g.puzzle), g.player) for uuid, g in games.items()}
        puzzle, owner = record.puzzle(), players[record.player]
        placing = copies.place(record.uuid, _course(puzzle), here, owner)
        if placing.is_new:
            facts = record.model_dump(exclude={"uuid", "player", "alphabet"})
            games[placing.uuid] = GuessingGame(**facts, uuid=placing.uuid, player_id=owner.id)
        if placing.is_new or placing.goes_further:
            games[placing.uuid].record(puzzle, record.ended_at or record.started_at)
            session.add(games[placing.uuid])


def _course(puzzle: Puzzle) -> Course:
    start = puzzle.secret, puzzle.allowance, puzzle.alphabet.letters
    ending = None if puzzle.status is Status.PLAYING else puzzle.status
    return Course(start, (puzzle.guesses, range(puzzle.hints)), ending)
