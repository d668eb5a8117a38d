"""Apples and Hangman."""

from collections.abc import Container, Iterable
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from wordstats.common.line_editing import Line
from wordstats.drawing.scenes import SIDE, Stroke, scene
from wordstats.play.guessing.session import HINT, NEW, Expected, GuessingSession, Watcher
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.play.handle import Action
from wordstats.rules.guessing import Status, capital_of
from wordstats.tui.canvas import Canvas, Picture
from wordstats.tui.choices import QuestionPage
from wordstats.tui.page import AppPage, Key, TextLine, editing_keys, letter_keys
from wordstats.tui.themes import Colour

_COLOURS = {
    "ground": Colour.LEAF_EDGE,
    "wood": Colour.WOOD,
    "rope": Colour.FAINT,
    "crown": Colour.LEAF_EDGE,
    "apple": Colour.BAD,
    "fallen": Colour.BAD,
    "head": Colour.LINE,
    "body": Colour.LINE,
}
_INSIDES = {"crown": Colour.LEAF, "head": Colour.PAPER}
_FALL_SECONDS = 0.6


class SceneView(Picture):
    game: GuessingSnapshot | None = None
    fall = reactive(1.0)

    def watch_fall(self) -> None:
        self.repaint()

    def show(self, game: GuessingSnapshot | None) -> None:
        if game and self.game and game.id == self.game.id and game.misses > self.game.misses:
            self.fall = 0.0
            self.animate("fall", 1.0, duration=_FALL_SECONDS, easing="linear")
        self.game = game
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        scale = min(canvas.width, canvas.height) / SIDE
        left, top = (canvas.width - SIDE * scale) // 2, (canvas.height - SIDE * scale) // 2
        for shape in scene(self.game, self.fall) if self.game else ():
            colour = _COLOURS[shape.part]
            if isinstance(shape, Stroke):
                width = max(round(shape.width * scale), 1)
                start, end = (
                    (round(left + x * scale) - width // 2, round(top + y * scale) - width // 2)
                    for x, y in (shape.start, shape.end)
                )
                canvas.line(start, end, colour, width)
                continue
            x, y = left + shape.centre[0] * scale, top + shape.centre[1] * scale
            across, down = shape.across * scale, shape.down * scale
            if inside := _INSIDES.get(shape.part):
                canvas.disc(x, y, across, down, colour)
                canvas.disc(x, y, across - scale, down - scale, inside)
            else:
                canvas.disc(round(x), round(y), across, down, colour)
                canvas.fill(round(x), round(y - down) - 1, 1, 1, Colour.WOOD)  # The stalk.


class GuessingPage(AppPage):
    def __init__(self, session: GuessingSession, watcher: Watcher | None = None) -> None:
        super().__init__()
        self.session, self._watcher = session, watcher
        self._secret = Line()
        self._scene = SceneView()
        names = ("secret", "guessed", "standing", "story")
        self._lines = {name: TextLine(id=name) for name in names}

    def heading(self) -> str:
        return f"{self.session.look.capitalize()} · {self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._scene, Vertical(*self._lines.values(), classes="side"))

    def keys(self) -> list[Key]:
        menu, new_game = Key("escape", "Menu", self.wordstats.show_menu), self._new_game
        if (game := self._game) is None:
            set_secret = Key("enter", "Set the secret", lambda: self._obey(self._secret.text))
            return [set_secret, *editing_keys(self._secret, self._spell_secret), menu]
        if Action.PLAY not in game.may:
            return [Key("ctrl+n", "Play again", new_game), Key("enter", "", new_game), menu]
        hint = Key("?", "Hint (costs a miss)" if Action.HINT in game.may else "")
        return [
            Key(letter_keys(game.alphabet.letters), "Guess"),
            hint,
            Key("ctrl+n", "New game", new_game),
            menu,
        ]

    def opened(self) -> None:
        self._show()

    def typed(self, character: str) -> None:
        if self._game is None:
            self._spell_secret(self._secret.with_typed(character))
        elif Action.PLAY in self._game.may:
            self._obey(HINT if character == "?" else character)

    @property
    def _game(self) -> GuessingSnapshot | None:
        """None while a secret is being typed."""
        prompt = self.session.prompt
        return None if prompt.expected is Expected.SECRET else prompt.game

    def _new_game(self) -> None:
        if question := self.session.question_before(NEW):
            self.app.push_screen(QuestionPage(question, partial(self._obey, NEW)))
        else:
            self._obey(NEW)

    def _obey(self, typed: str) -> None:
        self.session.obey(typed)
        self._secret = Line()
        self._show()

    def _spell_secret(self, secret: Line) -> None:
        self._secret = secret
        self._show()

    def _show(self) -> None:
        now, reply = self._game, self.session.prompt.said
        if now is None:
            self._scene.show(None)
            dots = "•" * len(self._secret.before) + "▌" + "•" * len(self._secret.after)
            self._write(secret=f"Type a secret for someone to guess.\n{dots}", story=reply)
            return
        if self._watcher:
            self._watcher(now, reply)
        self._scene.show(now)
        if now.is_over:
            style = "bold $success" if now.status is Status.WON else "bold $error"
            story = [Content.styled(now.outcome, style), Content(now.definition or "")]
        else:
            story = [Content(line) for line in (reply, *(f"Hint: {h}" for h in now.hints)) if line]
        word = " ".join(capital_of(each, now.alphabet) for each in now.secret or now.pattern)
        self._write(
            secret=Content.styled(f"\n{word}", "$accent"),
            guessed=_letters(now),
            standing=now.standing,
            story=Content("\n\n").join(story),
        )

    def _write(self, **texts: str | Content) -> None:
        for name, line in self._lines.items():
            line.update(texts.get(name, ""))
        self.redraw_frame()


def _letters(now: GuessingSnapshot) -> Content:
    def row(label: str, letters: Container[str], style: str) -> Content:
        return Content.assemble(label, (now.spaced(letters), style))

    right = set(now.guesses) - set(now.wrong_guesses)
    unused = set(now.alphabet.letters) - set(now.guesses)
    rows = [
        row("Right: ", right, "bold $success"),
        row("Wrong: ", now.wrong_guesses, "bold $error"),
    ]
    return Content("\n").join([*rows, "", row("", unused, "$text-muted")])
