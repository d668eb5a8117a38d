"""Asking whether a new name was meant for an old one."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.content import Content

from wordstats.play.similar_names import did_you_mean, names_meant
from wordstats.rules.names import clean_name
from wordstats.tui.choices import ChoicePage, PageChoice
from wordstats.tui.shell import Shell


def with_name_meant(
    app: Shell,
    typed: str,
    go_on: Callable[[str], object],
    taken: Sequence[str] = (),
    *,
    from_command: bool = False,
) -> None:
    """Esc goes back to the page that asked, or leaves if the name is `from_command`."""
    if not (close := names_meant(app.players, typed, taken)):
        go_on(typed)
        return

    def answer(name: str) -> None:
        if not from_command:
            app.pop_screen()
        app.attempt(partial(go_on, name))

    new = clean_name(typed)
    choices = [PageChoice(f"Yes, {name}", "", partial(answer, name)) for name in close]
    choices.append(PageChoice(f"No, add {new} as a new player", "", partial(answer, typed)))
    lead = Content.assemble(
        (did_you_mean(close[0]), "bold $accent"), f"\n\nThere is no player called {new}."
    )
    if from_command:
        app.show(ChoicePage("Who is playing?", lead, choices, app.leave))
    else:
        app.push_screen(ChoicePage("Who is playing?", lead, choices, app.pop_screen))


def with_names_meant(
    app: Shell,
    typed: Sequence[str],
    go_on: Callable[[tuple[str, ...]], object],
    settled: tuple[str, ...] = (),
) -> None:
    """For the others whom a command names, one after another."""
    if not typed:
        go_on(settled)
        return

    def settle(name: str) -> None:
        with_names_meant(app, typed[1:], go_on, (*settled, name))

    with_name_meant(app, typed[0], settle, [app.player.label, *settled, *typed], from_command=True)
