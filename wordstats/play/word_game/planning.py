"""From what a player asks for, to the plan of a game."""

from dataclasses import replace
from datetime import date

from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, NotFoundError
from wordstats.common.notices import leave_out
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game, Player
from wordstats.play.word_game import rivals
from wordstats.play.word_game.daily import (
    checked_day,
    daily_dictionary,
    daily_grid,
    daily_seed,
    day_of_code,
    default_settings,
    recent_dailies,
)
from wordstats.play.word_game.list_practice import (
    carried_on,
    check_still_open,
    dictionary_behind,
    for_a_list,
    list_behind,
)
from wordstats.play.word_game.plan import Plan, for_missed_words
from wordstats.play.word_game.request import GameRequest
from wordstats.rules import share_code
from wordstats.rules.settings import DEALS, FAIR
from wordstats.rules.skills import WEAKEST
from wordstats.rules.terms import Mode
from wordstats.rules.viewer import Viewer
from wordstats.rules.vocabulary import vocabulary_given
from wordstats.store.games import raced_game
from wordstats.store.players import player_named
from wordstats.store.spoilers import check_holds_no_daily
from wordstats.store.word_lists import dictionary_named, dictionary_of


def plan_game(
    household: Household,
    session: Session,
    player: Player,
    request: GameRequest,
    viewer: Viewer | None = None,
) -> Plan:
    """The `viewer` settles who can be raced, and which letters can be chosen. By default it is the
    player, as a guest."""
    viewer = viewer or Viewer(player.id, is_guest=True)
    vocabulary = vocabulary_given(player.vocabulary, request.vocabulary)
    today = household.clock.now().date()
    day = checked_day(request.date, today) if request.is_daily else None
    if request.raced_player is not None:
        raced = _game_to_race(session, player, request.raced_player, day, viewer, today)
        plan = _race(household, session, player, raced)
    elif day:
        plan = _daily(session, player, daily_dictionary(household, session, player), day)
    elif request.code is not None:
        plan = _challenge(household, session, player, share_code.decode(request.code))
    else:
        plan = _own_game(household, session, player, request)
    if viewer.is_guest and plan.grid and not plan.daily_on:
        own = plan.dictionary if plan.dictionary.is_ready_made else household.library.dictionary()
        recent = recent_dailies(session, own, player.id, today)
        check_holds_no_daily(session, player.id, plan.grid, recent)
    plan = plan.for_vocabulary(vocabulary)
    if level := request.computers_level:
        return _against_the_computer(plan, level)
    if request.drill is not None:
        return _drill(session, player, plan, request.drill, request.minutes)
    if request.words:
        plan = for_a_list(session, player, plan, request.words, request.size)
        return carried_on(session, player, plan) if request.seed is None else plan
    if request.practice:
        return for_missed_words(household, player, plan)
    return plan


def plan_another(
    household: Household, session: Session, game: Game, asked: str | None, viewer: Viewer
) -> Plan:
    """On the same terms, unless the player has saved settings since: then on those. The vocabulary
    is the one `asked` for or the profile's.

    A race is followed by the next one with that player, unless that is on a daily board; any other
    board that was someone else's too, by an ordinary game."""
    player = game.player
    vocabulary = vocabulary_given(player.vocabulary, asked)
    raced, today = raced_game(session, game), household.clock.now().date()
    next_race = raced and rivals.game_to_race(session, player, raced.player, None, viewer, today)
    if next_race and not next_race.daily_on:
        return _race(household, session, player, next_race).for_vocabulary(vocabulary)
    if game.mode not in (Mode.NORMAL, Mode.PRACTICE, Mode.DRILL, Mode.COMPUTER):
        return plan_game(household, session, player, GameRequest(vocabulary=asked))
    dictionary = dictionary_of(household.db, session, household.library, game)
    keeps_terms = game.settings_version == player.settings_version
    if keeps_terms:
        plan = Plan(game.settings, dictionary, household.new_seed(), timed=game.terms.is_timed)
    else:
        plan = _own_game(household, session, player, GameRequest(untimed=not game.terms.is_timed))
        if game.practice_list:  # A list goes on in its own language.
            plan = plan.using(dictionary)
    name = game.practice_list or plan.dictionary.name
    check_still_open(household, session, viewer, name, game.list_run)
    plan = plan.for_vocabulary(vocabulary).under_house_rules(session, game.player_id)
    if game.rival_level:
        return _against_the_computer(plan, game.rival_level)
    if game.mode is Mode.DRILL:
        minutes = game.minutes if keeps_terms else None
        return _drill(session, player, plan, game.drill or WEAKEST, minutes)
    if game.mode is Mode.NORMAL:
        return plan
    if game.practice_list is None:
        return for_missed_words(household, player, plan)
    if (run := game.list_run) and run.rest and game.vocabulary == vocabulary:
        return replace(plan, mode=Mode.PRACTICE, list_run=run.rest.named(game.practice_list))
    words = list_behind(household, session, game.practice_list, run)
    plan = plan.using(dictionary_behind(household, words, plan.dictionary, is_chosen=True))
    return for_a_list(session, player, plan, words, run.size if run and keeps_terms else None)


def _own_game(household: Household, session: Session, player: Player, request: GameRequest) -> Plan:
    own = dictionary_named(household.db, session, household.library, player.settings.dictionary)
    dictionary = request.dictionary or own
    if request.words:
        is_chosen = request.dictionary is not None
        dictionary = dictionary_behind(household, request.words, dictionary, is_chosen=is_chosen)
    settings = player.settings.using(dictionary.name, dictionary.weights, own.weights)
    settings, grid = request.applied_to(settings, dictionary.alphabet)
    seed = household.new_seed() if request.seed is None else request.seed
    plan = Plan(settings, dictionary, seed, timed=not request.untimed, grid=grid)
    return plan.under_house_rules(session, player.id)


def _drill(session: Session, player: Player, plan: Plan, asked: str, minutes: int | None) -> Plan:
    from wordstats.play.word_game.drill import for_drill

    return for_drill(session, player, plan, asked, minutes)


def _daily(session: Session, player: Player, dictionary: Dictionary, day: date) -> Plan:
    return Plan(
        default_settings(dictionary),
        dictionary,
        daily_seed(day),
        Mode.DAILY,
        grid=daily_grid(session, dictionary, player.id, day),
        grid_type=FAIR,
        daily_on=day,
    )


def _challenge(
    household: Household, session: Session, player: Player, challenge: share_code.SharedBoard
) -> Plan:
    dictionary = household.library.dictionary(challenge.dictionary)
    settings = default_settings(dictionary).changed(
        minutes=challenge.minutes,
        size=challenge.grid.columns,
        min_length=challenge.min_length,
        deal=challenge.board_type if challenge.board_type in DEALS else None,
        scoring=challenge.scoring,
        clock=challenge.clock,
    )
    timed = challenge.minutes is not None
    if timed and settings == default_settings(dictionary):
        today = household.clock.now().date()
        if day := day_of_code(session, dictionary, player.id, challenge, today):
            return _daily(session, player, dictionary, day)
    plan = Plan(
        settings,
        dictionary,
        household.new_seed(),
        Mode.CODE,
        timed=timed,
        grid=challenge.grid,
        grid_type=challenge.board_type,
        grid_is_for_child=challenge.is_for_child,
    )
    return plan.under_house_rules(session, player.id)


def _against_the_computer(plan: Plan, level: str) -> Plan:
    if not plan.timed:
        raise InputError(
            "That code is for an untimed game, and a rival needs a clock.", leave_out("vs")
        )
    mode = Mode.COMPUTER if plan.mode is Mode.NORMAL else plan.mode
    return replace(plan, mode=mode, computers_level=level)


def _game_to_race(
    session: Session, player: Player, name: str, day: date | None, viewer: Viewer, today: date
) -> Game:
    from wordstats.store.groups import seen_by

    other = player_named(session, name, seen_by(viewer))
    if other is player:
        raise InputError(f"{player.name} cannot race {player.name}. Name another player.")
    if game := rivals.game_to_race(session, player, other, day, viewer, today):
        return game
    boards = f"the board of {day}" if day else "a board"
    raise NotFoundError(
        f"{other.name} has no game to race on {boards} that is new to {player.name}. "
        "It takes one that ran its full time, with no re-roll. Play the computer meanwhile."
    )


def _race(household: Household, session: Session, player: Player, raced: Game) -> Plan:
    plan = Plan(
        raced.settings,
        dictionary_of(household.db, session, household.library, raced),
        household.new_seed(),
        Mode.RACE,
        daily_on=raced.daily_on,
        recording=rivals.Recording.of(raced),
    ).on(raced.board)
    return plan if raced.daily_on else plan.under_house_rules(session, player.id)
