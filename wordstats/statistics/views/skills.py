"""The six skills: how each stands lately, how it has moved, and which has the most to give."""

from functools import cached_property
from math import ceil
from typing import Annotated, NamedTuple

from wordstats.common.json_objects import Inline, JsonObject
from wordstats.rules.skills import Skill
from wordstats.statistics.base import FILTERS, Statistics
from wordstats.statistics.coaching.drilled import SinceDrill, since_drills
from wordstats.statistics.coaching.history import StudiedGame, how_many, latest_games
from wordstats.statistics.coaching.measures import (
    Finding,
    Measure,
    Tally,
    measure,
    most_to_gain,
    tally,
)
from wordstats.statistics.coaching.sentences import TIPS, gentle_outlook, outlook
from wordstats.statistics.fair_attempts import NO_FAIR_ATTEMPT
from wordstats.statistics.sections import (
    Bar,
    Bars,
    Highlight,
    Highlights,
    Offer,
    Section,
    Table,
    columns,
)

_GAMES_FOLLOWED = 100
_TREND_STEPS = 10
_KEY = "A gap is fewer finds than the rest of the play predicts. +5 is 5 points to gain a game."


class SkillStep(JsonObject):
    until: str
    games: int
    counts: Annotated[Tally, Inline()]


class SkillJson(NamedTuple):
    name: Skill
    found: int
    chances: int
    expected: float
    points_to_gain: float
    finding: Finding
    trend: list[SkillStep]


class SkillAdvice(NamedTuple):
    skill: Skill
    headline: str
    sentence: str
    points: int
    is_habit: bool


class DrillJson(JsonObject):
    drilled: Annotated[SinceDrill, Inline(add=["change"])]


class SkillsData(NamedTuple):
    games: int
    skills: list[SkillJson]
    advice: SkillAdvice | None
    drills: list[DrillJson]


class SkillStatistics(Statistics):
    name = "Skills"
    tab = "Skills"
    options = FILTERS

    def display(self) -> Table:
        if not self._games:
            return self._nothing_here(NO_FAIR_ATTEMPT)
        rows = [
            (_heading(m.skill), _count(m), f"{m.expected:.0f}", m.finding, round(m.points_to_gain))
            for m in self._measures.values()
        ]
        titles = columns("Skill", ">Found", ">Expected", "How sure", ">Points to gain")
        return Table(self.title, titles, rows, [self._coverage])

    def sections(self) -> list[Section]:
        if not self._games:
            return [self.display()]
        notes = [self._coverage] if self.scope.is_for_child else [self._coverage, _KEY]
        if len(self._games) > 1:
            earlier = len(self._games) - len(self._recent)
            usual = f", and usual is the earliest {earlier} of them" if earlier else ""
            notes[0] += f" Trends cover {len(self._games)}{usual}."
        bars = Bars(self.title, list(map(self._bar, self._measures.values())), notes)
        return [*self._advice(), bars, *self._drills()]

    def data(self) -> SkillsData:
        best = most_to_gain(self._measures)
        return SkillsData(
            games=len(self._recent),
            skills=list(map(self._skill_json, self._measures.values())),
            advice=self._advice_json(best) if best else None,
            drills=list(map(DrillJson, self._drilled)),
        )

    def _advice_json(self, best: Measure) -> SkillAdvice:
        return SkillAdvice(
            skill=best.skill,
            headline=TIPS[best.skill].headline,
            sentence=f"{self._outlook(best)} {TIPS[best.skill].how}",
            points=round(best.points_to_gain),
            is_habit=best.finding is Finding.GAP,
        )

    def _skill_json(self, measured: Measure) -> SkillJson:
        return SkillJson(
            name=measured.skill,
            found=measured.found,
            chances=measured.chances,
            expected=round(measured.expected, 1),
            points_to_gain=round(measured.points_to_gain, 1),
            finding=measured.finding,
            trend=[
                SkillStep(str(run[-1].day), len(run), counts)
                for run, counts in self._trend(measured.skill)
            ],
        )

    def _advice(self) -> list[Section]:
        if (best := most_to_gain(self._measures)) is None:
            return []
        tip, request = TIPS[best.skill], {"drill": best.skill.value}
        offer = Offer(f"Drill {best.skill.label}", request) if self.scope.player_id else None
        item = Highlight(tip.headline, _heading(best.skill), self._outlook(best))
        return [Highlights("Most to gain", [item], [tip.how], offer=offer)]

    def _outlook(self, best: Measure) -> str:
        return gentle_outlook(best) if self.scope.is_for_child else outlook(best)

    def _bar(self, measured: Measure) -> Bar:
        label = _heading(measured.skill)
        if not measured.chances:
            return Bar(label, 0, 0, "no chances yet")
        gain = round(measured.points_to_gain)
        text = f"{_count(measured)}: {measured.finding}" + (f", +{gain}" if gain else "")
        if self.scope.is_for_child:
            text = f"{measured.found:,} so far" if measured.found else "one to try"
        rates = [
            rate for _, counts in self._trend(measured.skill) if (rate := counts.rate) is not None
        ]
        earlier = self._games[: -len(self._recent)]
        usual = tally([game.evidence for game in earlier], measured.skill).rate
        return Bar(label, measured.found, measured.chances, text, usual, rates if rates[1:] else ())

    def _drills(self) -> list[Section]:
        rows = [
            (_heading(d.skill), d.drills, _rate(d.before), _rate(d.since), d.change)
            for d in self._drilled
        ]
        titles = columns("Skill", ">Drills", ">Before", ">Since", "Change")
        note = "Ordinary games only: the last few before the first drill, and the latest since."
        return [Table("Since the drills", titles, rows, [note])] if rows else []

    def _trend(self, skill: Skill) -> list[tuple[list[StudiedGame], Tally]]:
        """Runs of games, oldest first. Only the oldest may be short."""
        games = self._games
        step = ceil(len(games) / _TREND_STEPS) or 1
        runs = [games[max(end - step, 0) : end] for end in range(len(games), 0, -step)]
        return [(run, tally([game.evidence for game in run], skill)) for run in reversed(runs)]

    @property
    def _coverage(self) -> str:
        whose = "" if self.scope.player_id else ", whoever played them"
        games = "game" if len(self._recent) == 1 else f"{len(self._recent)} games"
        return f"From the last {games}{whose}, without drills, practice or hints."

    @cached_property
    def _games(self) -> list[StudiedGame]:
        with self.db.reading() as session:
            return latest_games(session, *self.scope.games, count=_GAMES_FOLLOWED)

    @cached_property
    def _recent(self) -> list[StudiedGame]:
        """Those that the advice after the latest game rests on."""
        count = how_many([game.common_total for game in reversed(self._games)])
        return self._games[len(self._games) - count :]

    @cached_property
    def _measures(self) -> dict[Skill, Measure]:
        return measure([game.evidence for game in self._recent])

    @cached_property
    def _drilled(self) -> list[SinceDrill]:
        if self.scope.player_id is None:
            return []
        with self.db.reading() as session:
            return since_drills(session, self.scope.player_id, self.scope.games)


def _heading(skill: Skill) -> str:
    return skill.label.capitalize()


def _count(measured: Measure) -> str:
    return f"{measured.found:,} of {measured.chances:,}"


def _rate(counts: Tally) -> str:
    return "-" if counts.rate is None else f"{counts.rate:.0%} of {counts.chances:,}"
