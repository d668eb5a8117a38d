"""Noughts and Crosses, from the side of the player who began the game."""

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.errors import ForbiddenError, MoveError
from wordstats.household.access import Access, Role
from wordstats.play.oxo.handle import OxoTable
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.oxo.snapshot import OxoSnapshot
from wordstats.rules.oxo import Mark, Position
from wordstats.web.addresses import link_to
from wordstats.web.context import Body, Call, Caller
from wordstats.web.gate import SEAT_PAGE

router = APIRouter(prefix="/api/oxo", tags=["noughts and crosses"])


class NewOxo(Body):
    opponent: str | None = None
    level: str | None = None
    mark: str | None = None
    seed: str | None = None
    by_link: bool = False
    new: bool = False


class Move(Body):
    square: str
    number: int


class SeatView(BaseModel):
    name: str
    level: str | None
    remote: bool
    present: bool


class OxoView(BaseModel):
    id: int
    uuid: str
    squares: dict[str, Mark | None]
    moves: list[str]
    turn: Mark | None
    yours: list[Mark]
    seats: dict[Mark, SeatView]
    result: str | None
    winner: Mark | None
    line: list[str]
    review: list[str]

    @classmethod
    def of(cls, game: OxoSnapshot, yours: list[Mark]) -> "OxoView":
        board, outcome = game.board, game.outcome
        return cls(
            id=game.id,
            uuid=game.uuid,
            squares={str(position): board[position] for position in Position.ALL},
            moves=list(map(str, game.moves)),
            turn=None if outcome else board.turn,
            yours=yours,
            seats={mark: SeatView(**seat._asdict()) for mark, seat in game.seats.items()},
            result=str(outcome) if outcome else None,
            winner=outcome.winner if outcome else None,
            line=list(map(str, outcome.line)) if outcome else [],
            review=game.review(),
        )


class _Side:
    """The marks that this visitor plays. Two people who share a screen have both."""

    def __init__(self, call: Call, game_id: int) -> None:
        self.table = OxoTable(call.household, game_id, only_for=call.only_for)
        self.marks = self.table.snapshot.marks_for(call.only_for)

    @property
    def acting(self) -> Mark:
        turn = self.table.snapshot.board.turn
        return turn if turn in self.marks else self.marks[0]

    def view(self) -> OxoView:
        self.table.let_the_computer_move()
        return OxoView.of(self.table.attend(self.marks[0]), self.marks)


@router.post("")
def open_game(call: Caller, wanted: NewOxo) -> OxoView:
    """`opponent` is "computer", a profile (for the owner only), or null for a guest: at this
    screen, or `by_link`. An unfinished game on the same terms is carried on, unless `new`."""
    player_id, request = call.player().id, OxoRequest(**wanted.model_dump(exclude={"new"}))
    if request.opponent is not None and not request.computer_level:
        call.check_owner()
    opener = OxoTable.new if wanted.new else OxoTable.open
    return read_game(call, opener(call.household, player_id, request).snapshot.id)


@router.get("/{game_id}")
def read_game(call: Caller, game_id: int) -> OxoView:
    """In a game by link, asking every second or so also tells the other side that you are here."""
    return _Side(call, game_id).view()


@router.post("/{game_id}/moves")
def move(call: Caller, game_id: int, move: Move) -> OxoView:
    """`number` is which move of the game this is, from 1. The reply has the computer's answer."""
    side = _Side(call, game_id)
    side.table.move(side.acting, Position.parse(move.square), move.number)
    return side.view()


@router.post("/{game_id}/resign")
def resign(call: Caller, game_id: int) -> OxoView:
    side = _Side(call, game_id)
    side.table.resign(side.acting)
    return side.view()


@router.post("/{game_id}/rematch")
def rematch(call: Caller, game_id: int) -> OxoView:
    """A new game with the marks swapped. A game by link needs a new link."""
    table = _Side(call, game_id).table
    if table.snapshot.is_between_profiles_at_one_screen:
        call.check_owner()
    return read_game(call, table.rematch(call.player().id).snapshot.id)


@router.post("/{game_id}/link")
def seat_link(call: Caller, game_id: int) -> dict[str, str]:
    """A new `url` that opens the other seat, and nothing else."""
    side = _Side(call, game_id)
    if not side.table.snapshot.is_networked:
        raise MoveError("This game has no seat for a link. Start one with by_link.")
    if side.table.snapshot.local_mark not in side.marks:
        raise ForbiddenError("Only the player who began the game may give out its link.")
    token = Access(call.household).issue(Role.SEAT, oxo_game_id=game_id)
    return {"url": link_to(call.base_url, token, SEAT_PAGE)}
