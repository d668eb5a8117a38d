"""From a request to a game that is ready to be saved."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy.orm import Session

from wordstats.engine.hider import fits
from wordstats.errors import InputError
from wordstats.household.house_rules import rules_in_force
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.word_list import WordList
from wordstats.model import Board, Game, Player
from wordstats.notices import Notice, Remedy, Step
from wordstats.play.word_game.request import GameRequest, daily_seed
from wordstats.rules import share_code
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.letters import tiles_of
from wordstats.rules.settings import DEALS, DEFAULT_SETTINGS, GIVEN, PRACTICE, Settings
from wordstats.rules.terms import Exclusion, Mode
from wordstats.store import tallies
from wordstats.store.games import has_seen, is_in_a_running_match
from wordstats.store.word_lists import dictionary_named, dictionary_of, keep_list
from wordstats.text import listed

_UNFIT_NAMED = 10


@dataclass(frozen=True)
class Plan:
    settings: Settings
    dictionary: Dictionary
    seed: str
    mode: Mode = Mode.NORMAL
    timed: bool = True
    grid: Grid | None = None  # The first board, if it is not to be dealt.
    grid_type: str = GIVEN
    allowed: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    to_practise: list[str] = field(default_factory=list)  # The most wanted first.
    practice_list: str | None = None

    @property
    def lexicon(self) -> Lexicon:
        return self.dictionary.lexicon().under_house_rules(self.allowed, self.blocked)

    def notices(self, hidden: list[str]) -> list[Notice]:
        """What the player should be told before they begin."""
        word_list = self.dictionary.word_list
        if self.mode is Mode.NORMAL and self.grid is None and word_list and word_list.is_short:
            remedy = Remedy(Step.PRACTISE_LIST, name=self.dictionary.name)
            return [Notice("So short a list makes bare boards.", remedy)]
        notices = [Notice(self._unfit_words)] if self._unfit_words else []
        if any(len(word) < self.settings.min_length for word in hidden):
            notices.append(Notice("A hidden word counts even if it is shorter than the minimum."))
        return notices

    @property
    def _unfit_words(self) -> str:
        size = self.settings.size
        reasons: dict[str, list[str]] = {}
        for word in sorted(word for word in self.to_practise if not fits(word, size)):
            too_long = len(tiles_of(word)) > size**2
            reason = (
                f"Too long for a {size}x{size} board" if too_long else "No tile is a Q without U"
            )
            reasons.setdefault(reason, []).append(word)
        return " ".join(f"{reason}: {_some_of(words)}." for reason, words in reasons.items())

    def under_house_rules(self, session: Session, player_id: int) -> "Plan":
        allowed, blocked = rules_in_force(session, player_id, self.dictionary.own_letters)
        return replace(self, allowed=allowed, blocked=blocked)

    def first_board(self) -> tuple[Board, list[str]]:
        """The board, and the practice words that are on it. This is the slow part."""
        settings = self.settings
        if self.mode is Mode.PRACTICE:
            board = Board(settings.size, PRACTICE, settings.weights)
            hidden = board.hide(
                self.to_practise, Chance(self.seed), self.lexicon, settings.min_length
            )
            if not hidden:
                raise InputError(self._unfit_words, Remedy(Step.ENLARGE_BOARD))
            return board, hidden
        if self.grid is None:
            return Board.deal(settings, self.lexicon, self.seed), []
        board = Board(settings.size, self.grid_type, settings.weights)
        board.lay(self.grid, self.lexicon, settings.min_length)
        return board, []

    def add_game(
        self, session: Session, player: Player, board: Board, hidden: list[str], now: datetime
    ) -> Game:
        if self.mode is not Mode.MATCH and is_in_a_running_match(session, board):
            raise InputError("A match is being played on that board. Wait until it is over.")
        game = Game(
            player, board, self.settings, mode=self.mode, timed=self.timed, seed=self.seed, now=now
        )
        game.set_words(self.dictionary, self.allowed, self.blocked, hidden)
        game.practice_list = self.practice_list
        if self.dictionary.word_list:
            keep_list(session, self.dictionary.word_list)
        if game.exclusion is None and has_seen(session, player.id, board):
            game.exclusion = Exclusion.REPLAY
        session.add(game)
        return game


def plan_game(household: Household, session: Session, player: Player, request: GameRequest) -> Plan:
    english = household.library.dictionary()
    if request.daily:
        return Plan(DEFAULT_SETTINGS, english, daily_seed(household.clock.now().date()), Mode.DAILY)
    seed = household.new_seed() if request.seed is None else request.seed
    if request.code is not None:
        plan = _plan_challenge(share_code.decode(request.code), english, seed)
        return plan.under_house_rules(session, player.id)
    own = dictionary_named(household.db, session, household.library, player.settings.dictionary)
    dictionary = request.dictionary or own
    if request.words and request.words.own_letters != dictionary.own_letters:
        dictionary = request.words  # No other dictionary can spell with its tiles.
    settings = player.settings.using(dictionary.name, dictionary.weights, own.weights)
    settings, grid = request.applied_to(settings, dictionary.own_letters)
    plan = Plan(settings, dictionary, seed, timed=not request.untimed, grid=grid)
    plan = plan.under_house_rules(session, player.id)
    return (
        _for_practice(household, session, player, plan, request.words) if request.practice else plan
    )


def plan_another(household: Household, session: Session, game: Game) -> Plan:
    """On the same terms, whatever the settings are now. A board that was everyone's, or someone
    else's, is followed by an ordinary game."""
    if game.mode not in (Mode.NORMAL, Mode.PRACTICE):
        return plan_game(household, session, game.player, GameRequest())
    db, library, seed = household.db, household.library, household.new_seed()
    plan = Plan(
        game.settings, dictionary_of(db, session, library, game), seed, timed=game.terms.is_timed
    )
    plan = plan.under_house_rules(session, game.player_id)
    if game.mode is Mode.NORMAL:
        return plan
    words = (
        dictionary_named(db, session, library, game.practice_list) if game.practice_list else None
    )
    return _for_practice(household, session, game.player, plan, words)


def _for_practice(
    household: Household, session: Session, player: Player, plan: Plan, words: Dictionary | None
) -> Plan:
    chance = Chance(plan.seed)
    if words and words.word_list:
        wanted = _least_played_first(session, player, words.word_list, chance)
        return replace(plan, mode=Mode.PRACTICE, to_practise=wanted, practice_list=words.name)
    wanted = words_to_practise(household, player.id, plan.lexicon, chance)
    return replace(plan, mode=Mode.PRACTICE, to_practise=wanted)


def words_to_practise(
    household: Household, player_id: int, lexicon: Lexicon, chance: Chance
) -> list[str]:
    """The player's blind spots that this dictionary has, in a new order each time."""
    from wordstats.statistics.base import Scope
    from wordstats.statistics.views.missed import MissedStatistics

    words = MissedStatistics(household.db, Scope(player_id)).practice_words(lexicon)
    if not words:
        raise InputError("There is nothing to practise yet. Finish a word game, and come back.")
    return chance.shuffled(words)


def _least_played_first(
    session: Session, player: Player, word_list: WordList, chance: Chance
) -> list[str]:
    times = tallies.kept(session, player.id)
    words = chance.shuffled([item.word for item in word_list.board_items()])
    if not words:
        raise InputError("That list has only phrases, which no board can hold. Try it in Hangman.")
    return sorted(words, key=lambda word: times.get(word, 0))


def _some_of(words: list[str]) -> str:
    if len(words) <= _UNFIT_NAMED:
        return listed(words)
    return listed([*words[:_UNFIT_NAMED], f"{len(words) - _UNFIT_NAMED:,} more"])


def _plan_challenge(challenge: share_code.Challenge, english: Dictionary, seed: str) -> Plan:
    settings = DEFAULT_SETTINGS.changed(
        minutes=challenge.minutes,
        size=challenge.grid.columns,
        min_length=challenge.min_length,
        deal=challenge.board_type if challenge.board_type in DEALS else None,
    )
    timed = challenge.minutes is not None
    return Plan(
        settings,
        english,
        seed,
        Mode.CODE,
        timed=timed,
        grid=challenge.grid,
        grid_type=challenge.board_type,
    )
