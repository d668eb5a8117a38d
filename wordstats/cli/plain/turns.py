"""Turns on one device, line by line."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordstats.cli.output import say, say_sections, tell
from wordstats.cli.plain.choosing import name_meant, welcomed
from wordstats.cli.plain.terminal import InputEndedError, Terminal, can_draw
from wordstats.cli.plain.word_game import PlainWordGame
from wordstats.common.errors import InputError, MoveError, NotFoundError
from wordstats.common.text import counted, listed
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.play.handle import Action
from wordstats.play.turns import display as round_display
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import MAX_PLAYERS, RoundRequest
from wordstats.play.turns.snapshot import RoundSnapshot, RoundTurn
from wordstats.play.word_game.display import GUARD_SECONDS
from wordstats.play.word_game.handle import WordGame
from wordstats.rules.judging import Verdict
from wordstats.rules.match import Ranking
from wordstats.rules.terms import State

_RESUME_ADVICE = "The round is kept. To carry on: wordstats play --resume"
_CHOICES = "Enter starts. Or /skip this turn, /end the round, or /quit and resume later."
_CANNOT_ERASE = "What is printed here cannot be wiped, so words are not repeated until the end."
# A terminal's second screen has no scrollback, and leaving it brings back the first.
_TO_SECOND_SCREEN, _WIPE_AND_RETURN = "\x1b[?1049h\x1b[H", "\x1b[H\x1b[J\x1b[?1049l"


class PlainRound:
    def __init__(self, household: Household, played: RoundHandle, terminal: Terminal) -> None:
        self._household, self._clock = household, household.clock
        self._round = played
        self._terminal = terminal

    def run(self) -> None:
        """Play to the results. Whatever cuts it short leaves it to be resumed."""
        tell(self._round.snapshot.notices)
        while self._play_out() and self._wants_another():
            self._round = self._round.again()

    def _play_out(self) -> bool:
        """False if the players left."""
        now = self._round.look()
        if now.due:
            say(f"Turns for {listed([turn.player for turn in now.turns])}: {now.terms}.")
            say(now.ranking.rule, *([] if can_draw() else [_CANNOT_ERASE]))
        while now.due:
            try:
                if not self._wait_at_cover(now, now.due):
                    say(_RESUME_ADVICE)
                    return False
            except (MoveError, NotFoundError) as error:  # The round has changed somewhere else.
                say(str(error))
            now = self._round.look()
        say("")
        if now.results:
            say_sections(round_display.result_tables(now.results, now.ranking))
            games = ", ".join(f"{turn.game_id} for {turn.player}" for turn in now.turns)
            say("", f"Each player's own review: wordstats stats game N --plain ({games})")
        else:
            say(round_display.headline(now))
        return True

    def _wait_at_cover(self, now: RoundSnapshot, due: RoundTurn) -> bool:
        say("", f"{round_display.headline(now)}.", round_display.handing_over(due), _CHOICES)
        while True:
            match self._answer(f"Ready, {due.player}? > "):
                case "":
                    return self._take_turn(self._round.turn(due.game_id))
                case "/skip":
                    self._round.skip(due.game_id)
                    return True
                case "/end":
                    self._round.end()
                    return True
                case "/quit":
                    return False
                case _:
                    say("That was not played.", _CHOICES)

    def _take_turn(self, game: WordGame) -> bool:
        with _second_screen():
            _PlainTurn(self._household, game, self._terminal).play()
            if game.snapshot.state is State.TIME_UP:
                self._swallow_late_typing()
        now = game.snapshot
        if now.state.is_over:
            say(f"{'Time is up. ' if now.state is State.TIME_UP else ''}{now.player} has played.")
        return now.state.is_over

    def _swallow_late_typing(self) -> None:
        """A word in mid-flight must neither stay on the screen nor start the next turn."""
        if not self._terminal.interactive:
            return
        say("Time is up.")
        until = self._clock.elapsed() + GUARD_SECONDS
        with suppress(InputEndedError):
            while self._clock.elapsed() < until:
                self._terminal.ask("", give_up=lambda: self._clock.elapsed() >= until)
        self._terminal.drop_typed_ahead()

    def _wants_another(self) -> bool:
        if not self._terminal.interactive or Action.AGAIN not in self._round.snapshot.may:
            return False
        return self._answer("Another round with the same people? [y/N] > ") in ("y", "yes")

    def _answer(self, prompt: str) -> str:
        try:
            return self._terminal.answer(prompt).lower()
        except InputEndedError:
            return "/quit"


class _PlainTurn(PlainWordGame):
    """Where nothing can be wiped, it never prints a word."""

    def _start_clock(self) -> None:
        """What a turn hides while it is paused can be said only now."""
        super()._start_clock()
        self._show_long_word()
        if self._game.snapshot.words:
            self._show_words()

    def _show_long_word(self) -> None:
        long_word = self._game.snapshot.long_word
        if long_word and long_word.found and not can_draw():
            say("You have found the long word.")
        else:
            super()._show_long_word()

    def _say_verdict(self, verdict: Verdict) -> None:
        if can_draw():
            super()._say_verdict(verdict)
        elif verdict.refusal:
            say(f"Not counted: {verdict.refusal.reason.replace('_', ' ')}")
        else:
            say(f"Counted: +{verdict.points}", *verdict.cheers)

    def _show_words(self) -> None:
        if can_draw():
            super()._show_words()
        else:
            say(f"{counted(len(self._game.snapshot.words), 'word')} so far.")


@contextmanager
def _second_screen() -> Iterator[None]:
    if not can_draw():
        yield
        return
    print(_TO_SECOND_SCREEN, end="", flush=True)
    try:
        yield
    finally:
        with suppress(OSError):  # The terminal may have been closed.
            print(_WIPE_AND_RETURN, end="", flush=True)


def play_turns(
    household: Household, actor: Actor, terminal: Terminal, round_id: int | None = None
) -> None:
    """From the menu: carry on a round, or ask who is in a new one."""
    if round_id:
        PlainRound(household, RoundHandle(household, actor, round_id), terminal).run()
        return
    if others := _ask_who(Players(household, actor), terminal):
        played = RoundHandle.begin(household, actor, RoundRequest(others, _ask_ranking(terminal)))
        PlainRound(household, played, terminal).run()


def _ask_who(players: Players, terminal: Terminal) -> tuple[str, ...]:
    first = players.own()
    say("Who else is playing? A new name adds a player.")
    if known := [player.label for player in players.all() if player.id != first.id]:
        say(f"Here already: {listed(known)}.")
    others: tuple[str, ...] = ()
    while len(others) < MAX_PLAYERS - 1:
        done = "if that is everyone" if others else "to go back"
        if not (name := terminal.answer(f"A name, or Enter {done} > ")):
            break
        try:
            RoundRequest((*others, name)).check_leaves_out(first.name)
            name = name_meant(players, name, terminal, taken=(first.name, *others))
            others += (welcomed(players, players.find_or_add(name), terminal).label,)
        except InputError as error:
            say(str(error))
    return others


def _ask_ranking(terminal: Terminal) -> Ranking:
    say(*(f"{ranking}: {ranking.rule}" for ranking in Ranking))
    while True:
        try:
            return Ranking.named(terminal.answer(f"Rank by [{Ranking.POINTS}] > ") or None)
        except InputError as error:
            say(str(error))
