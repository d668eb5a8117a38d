"""Whether the advice tells simulated players of the gaps that they have, and of no others."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from benchmarks.measuring import report
from benchmarks.simulated_players import STRENGTHS, Puzzle, SimulatedPlayer
from wordstats.common.files import Folders
from wordstats.engine.solver import solve
from wordstats.lexicon import english
from wordstats.lexicon.library import Library
from wordstats.model import Board
from wordstats.rules.scoring import letter_points
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.evidence import Evidence, evidence_from
from wordstats.statistics.coaching.history import RECENT_GAMES
from wordstats.statistics.coaching.lessons import Lesson, best_lesson

SEED = "published"  # The coach's constants were chosen on other seeds.
PLAYERS, BOARDS, GAMES = 200, 300, 3
_PROMISED = (Skill.ENDINGS, Skill.LONG_WORDS, Skill.EDGES)


class Told(NamedTuple):
    """Shares of the players."""

    habit: float  # Told that their gap is a habit.
    advised: float  # Advised on that skill, as a habit or not.
    wrongly: float  # Told of a habit that they do not have.
    words: float  # A game.


def puzzles(library: Library, seed: str, count: int) -> list[Puzzle]:
    lexicon, levels = library.english(), {e.word: e.level for e in english.entries()}
    made = []
    for number in range(count):
        grid = Board.deal(DEFAULT_SETTINGS, lexicon, seed, number).grid
        words = solve(grid, lexicon)
        bases = {found.word: library.definitions.bases(found.word) for found in words}
        made.append(Puzzle(grid, words, levels, bases))
    return made


def play(player: SimulatedPlayer, puzzle: Puzzle, random: Random) -> Evidence:
    minutes = DEFAULT_SETTINGS.minutes
    return evidence_from(
        [(puzzle.grid, [found.word for found in puzzle.words if found.common])],
        *player.play(puzzle, minutes, random),
        time_ms=minutes * 60_000,
        ran_out=True,
        points=letter_points,
        english=True,
    )


def told(
    boards: Sequence[Puzzle],
    strength: float,
    gap: Skill | None,
    *,
    seed: str = SEED,
    players: int = PLAYERS,
    games: int = GAMES,
    blindness: float = 0.8,
) -> Told:
    """What players hear after any of their first games."""
    random = Random(f"{seed} {strength} {gap}")
    habit = advised = wrongly = words = 0
    for _ in range(players):
        player = SimulatedPlayer.drawn(random, strength, gap, blindness)
        history: list[Evidence] = []
        lessons: list[Lesson] = []
        for puzzle in random.sample(boards, games):
            history.append(play(player, puzzle, random))
            if lesson := best_lesson(history[-1], history[-RECENT_GAMES:], len):
                lessons.append(lesson)
        habits = {lesson.skill for lesson in lessons if lesson.habit}
        habit += gap in habits
        advised += any(lesson.skill is gap for lesson in lessons)
        wrongly += bool(habits - {gap})
        words += sum(game.tries.counted for game in history)
    return Told(habit / players, advised / players, wrongly / players, words / players / games)


def run() -> None:
    boards = puzzles(Library(Folders.from_environment().cache), SEED, BOARDS)
    for name, strength in STRENGTHS.items():
        for games, players in ((GAMES, 2 * PLAYERS), (RECENT_GAMES, PLAYERS // 2)):
            heard = told(boards, strength, None, games=games, players=players)
            what = f"simulated {name} ({heard.words:.0f} words a game), no gap, {games} games"
            report(what, f"{heard.wrongly:.1%} told of a habit", "10%", heard.wrongly <= 0.1)
        for gap in _PROMISED:
            _report_gap(name, gap, told(boards, strength, gap), "90% told of the habit")
    for gap in Skill:
        if gap not in _PROMISED:
            heard = told(boards, STRENGTHS["middling"], gap, players=PLAYERS // 2)
            _report_gap("middling", gap, heard)


def _report_gap(player: str, gap: Skill, heard: Told, target: str = "") -> None:
    result = (
        f"{heard.habit:.1%} told that it is a habit, {heard.advised:.1%} advised on it, "
        f"{heard.wrongly:.1%} told of another"
    )
    what = f"simulated {player}, gap in {gap.label}, {GAMES} games"
    report(what, result, target, heard.habit >= 0.9)
