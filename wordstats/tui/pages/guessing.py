"""Apples and Hangman."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from wordstats.drawing.scenes import SIDE, Stroke, scene
from wordstats.errors import InputError, MoveError
from wordstats.play.guessing.handle import Guessing, GuessingSnapshot
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import Status
from wordstats.rules.letters import ALPHABET
from wordstats.tui.canvas import Canvas, Picture
from wordstats.tui.page import AppPage, Key, TextLine
from wordstats.tui.themes import Ink

_INKS = {
    "ground": Ink.LEAF_EDGE,
    "wood": Ink.WOOD,
    "rope": Ink.FAINT,
    "crown": Ink.LEAF_EDGE,
    "apple": Ink.BAD,
    "fallen": Ink.BAD,
    "head": Ink.LINE,
    "body": Ink.LINE,
}
_INSIDES = {"crown": Ink.LEAF, "head": Ink.PAPER}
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
            ink = _INKS[shape.part]
            if isinstance(shape, Stroke):
                width = max(round(shape.width * scale), 1)
                start, end = (
                    (round(left + x * scale) - width // 2, round(top + y * scale) - width // 2)
                    for x, y in (shape.start, shape.end)
                )
                canvas.line(start, end, ink, width)
                continue
            x, y = left + shape.centre[0] * scale, top + shape.centre[1] * scale
            across, down = shape.across * scale, shape.down * scale
            if inside := _INSIDES.get(shape.part):
                canvas.disc(x, y, across, down, ink)
                canvas.disc(x, y, across - scale, down - scale, inside)
            else:
                canvas.disc(round(x), round(y), across, down, ink)
                canvas.fill(round(x), round(y - down) - 1, 1, 1, Ink.WOOD)  # The stalk.


class GuessingPage(AppPage):
    def __init__(
        self,
        request: GuessingRequest,
        resumed: Guessing | None = None,
        *,
        ask: bool = False,
        watcher: Callable[[GuessingSnapshot, str], None] | None = None,
    ) -> None:
        super().__init__()
        self.game = resumed  # None while a secret is being typed.
        self._request, self._ask, self._watcher = request, ask, watcher
        self._typed_secret = ""
        self._scene = SceneView()
        self._lines = {
            name: TextLine(id=name) for name in ("secret", "guessed", "standing", "story")
        }

    def heading(self) -> str:
        return f"{self._request.look.capitalize()} · {self.wordstats.player.name}"

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._scene, Vertical(*self._lines.values(), classes="side"))

    def keys(self) -> list[Key]:
        menu = Key("escape", "Menu", self.wordstats.show_menu)
        if self.game is None:
            rub_out = Key("backspace", "", lambda: self._show_asking(self._typed_secret[:-1]))
            return [Key("enter", "Set the secret", self._set_secret), rub_out, menu]
        if self.game.snapshot.is_over:
            return [
                Key("ctrl+n", "Play again", self._new_game),
                Key("enter", "", self._new_game),
                menu,
            ]
        hint = Key("?", "Hint (costs a miss)")
        return [Key("a-z", "Guess"), hint, Key("ctrl+n", "New game", self._new_game), menu]

    def on_mount(self) -> None:
        if self.game is None and self._ask:
            self._show_asking("")
            return
        app = self.wordstats
        self.game = self.game or Guessing.open(app.household, app.player.id, self._request)
        self._show(self.game.notice)

    def typed(self, character: str) -> None:
        if self.game is None:
            self._show_asking(self._typed_secret + character)
        elif not self.game.snapshot.is_over:
            try:
                now = self.game.hint() if character == "?" else self.game.guess(character)
            except MoveError as error:
                self._show(str(error))
            else:
                self._show("" if character == "?" else now.last_guess)

    def _new_game(self) -> None:
        assert self.game
        given_up = "" if self.game.snapshot.is_over else self.game.quit().outcome
        if self._ask:
            self._show_asking("", given_up)
        else:
            self._start(self._request.again(), given_up)

    def _set_secret(self) -> None:
        try:
            self._start(replace(self._request, word=self._typed_secret))
        except InputError as error:
            self._show_asking("", str(error))

    def _start(self, request: GuessingRequest, reply: str = "") -> None:
        self.game = Guessing.new(self.wordstats.household, self.wordstats.player.id, request)
        self._show(reply)

    def _show_asking(self, secret: str, reply: str = "") -> None:
        self.game, self._typed_secret = None, secret
        self._scene.show(None)
        self._write(
            secret=f"Type a secret for someone to guess.\n{'•' * len(secret)}▌", story=reply
        )

    def _show(self, reply: str = "") -> None:
        assert self.game
        now = self.game.snapshot
        if self._watcher:
            self._watcher(now, reply)
        self._scene.show(now)
        if now.is_over:
            style = "bold $success" if now.status is Status.WON else "bold $error"
            story = [Content.styled(now.outcome, style), Content(now.definition or "")]
        else:
            story = [Content(line) for line in (reply, *(f"Hint: {h}" for h in now.hints)) if line]
        self._write(
            secret=Content.styled("\n" + " ".join((now.secret or now.pattern).upper()), "$accent"),
            guessed=_letters(now),
            standing=now.standing,
            story=Content("\n\n").join(story),
        )

    def _write(self, **texts: str | Content) -> None:
        for name, line in self._lines.items():
            line.update(texts.get(name, ""))
        self.redraw_frame()


def _letters(now: GuessingSnapshot) -> Content:
    def row(label: str, letters: Iterable[str], style: str) -> Content:
        return Content.assemble(label, (" ".join(sorted(letters)).upper(), style))

    right = set(now.guesses) - set(now.wrong_guesses)
    unused = set(ALPHABET + now.own_letters) - set(now.guesses)
    rows = [
        row("Right: ", right, "bold $success"),
        row("Wrong: ", now.wrong_guesses, "bold $error"),
    ]
    return Content("\n").join([*rows, "", row("", unused, "$text-muted")])
