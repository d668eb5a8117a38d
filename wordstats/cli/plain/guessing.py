"""Apples and Hangman, line by line."""

from wordstats.cli.output import advice_if_unprintable, say
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.play.guessing.sitting import HELP, QUIT, Sitting, Turn, Wanted, Watcher
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import PLAY_AGAIN


def play_guessing(sitting: Sitting, terminal: Terminal, watcher: Watcher | None = None) -> None:
    turn, before = sitting.turn, None
    try:
        while True:
            if watcher and turn.game:
                watcher(turn.game, turn.said)
            for line in filter(None, _report(turn, before)):
                say(line)
            if turn.wanted is Wanted.NOTHING:
                return
            turn, before = sitting.obey(_next_input(turn, terminal)), turn.game
    except InputEndedError:
        if turn.wanted is Wanted.GUESS and turn.game and not turn.game.is_over:
            say(f"The game is saved. To carry on: wordstats {sitting.look} --resume")


def _next_input(turn: Turn, terminal: Terminal) -> str:
    if turn.game is None or turn.wanted is Wanted.SECRET:
        return terminal.answer_unseen("The secret (it will not show) > ")
    if turn.game.is_over:
        return terminal.answer(f'Type "{PLAY_AGAIN}" or {QUIT} > ')
    return terminal.answer("Guess a letter > ")


def _report(turn: Turn, before: GuessingSnapshot | None) -> list[str]:
    now = turn.game
    if now is None or turn.wanted is not Wanted.GUESS:
        return [turn.said]
    lines = [turn.said]
    if before is None or before.id != now.id:
        carried_on = ", carried on" if now.has_begun else ""
        lines.append(
            f"{now.look.capitalize()} for {now.player}{carried_on}. {HELP} lists the commands."
        )
        lines += advice_if_unprintable(now.alphabet.letters)
        new_hints = now.hints
    elif before.is_over:
        return lines
    else:
        new_hints = now.hints[len(before.hints) :]
    guessed = now.spaced(now.guesses) or "nothing yet"
    return [
        *lines,
        *(f"Hint: {hint}" for hint in new_hints),
        f"  {' '.join(now.pattern)}",
        f"  Guessed: {guessed}. {now.standing}.",
        now.outcome,
        now.definition or "",
    ]
