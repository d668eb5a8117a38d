"""Blind spots: the words that a player keeps walking past, and those most worth learning."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

from sqlalchemy import select

from wordstats.common.text import counted
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.model import Board, Game
from wordstats.model.fit_words import may_bring_up
from wordstats.rules.latin import latin_with
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.terms import OVER
from wordstats.statistics.base import FILTERS, Shows, Statistics
from wordstats.statistics.fair_attempts import FAIR_ATTEMPT_RULE, NO_FAIR_ATTEMPT, fair_attempts
from wordstats.statistics.sections import Offer, Section, Table, columns
from wordstats.statistics.views.blind_spots import (
    RETIRED_AFTER,
    BoardWords,
    MissedWord,
    beyond_chance,
    missed_words,
    most_worth_learning,
)

GAMES_STUDIED = 500  # The latest. Older misses say little about the player of today.
_PRACTICE_WORDS = 40
_PRACTICE = Offer("Practise missed words", {"practice": True})
_COUNTS = (">On your boards", ">Found")


class MissedData(NamedTuple):
    fair_boards: int
    blind_spots: list[MissedWord]
    worth_learning: list[MissedWord]


class _Source(NamedTuple):
    """Where a game's targets came from."""

    dictionary: str
    word_list: str | None
    hides_a_list: bool


def _source_of(board: Any) -> _Source:
    return _Source(board.dictionary, board.word_list, board.practice_list is not None)


class MissedStatistics(Statistics):
    name = "Missed words"
    tab = "Missed"
    options = FILTERS
    shows = Shows.ANSWERS
    page_length = 10

    def display(self) -> Table:
        if not self._game_ids and self.withheld:
            return Table(self.title, notes=["There is no other finished word game yet."])
        if not self._game_ids:
            return self._nothing_here("No finished word game yet. Play one, and it will be here.")
        if not self._fair_boards:
            return Table(self.title, notes=[NO_FAIR_ATTEMPT])
        words, more = self._slice(self._worth_learning)
        if not words:
            return self._nothing_on_this_page("You have missed nothing!")
        alike = {miss.word: self._anagrams(miss.word) for miss in words}
        self._remember_listing(chain(alike, *alike.values()))
        rows = [(*miss, ", ".join(alike[miss.word])) for miss in words]
        notes = [
            "Learn these first: of the words that you missed, they come up on the most boards. "
            f"One leaves the list once you find it {RETIRED_AFTER} times running.",
            f"From {counted(len(self._fair_boards), 'board')}. {FAIR_ATTEMPT_RULE}",
        ]
        titles = columns("Word", *_COUNTS, "Same letters")
        offer = _PRACTICE if self.scope.player_id else None
        return Table(self.title, titles, rows, notes, more=more, offer=offer)

    def sections(self) -> list[Section]:
        if not self._fair_boards:
            return [self.display()]
        spots, more = self._slice(self._blind_spots)
        if spots:
            note = "You find these less often than other words as long, and luck cannot explain it."
            table = Table("Blind spots", columns("Word", *_COUNTS), spots, [note], more=more)
            return [table, self.display()]
        if self._blind_spots:
            return [self.display()]
        note = "None so far: no word has been missed more often than luck would explain."
        return [self.display(), Table("Blind spots", notes=[note])]

    def data(self) -> MissedData:
        spots, words = self._slice(self._blind_spots)[0], self._slice(self._worth_learning)[0]
        self._remember_listing(miss.word for miss in (*spots, *words))
        return MissedData(len(self._fair_boards), blind_spots=spots, worth_learning=words)

    def practice_words(self, dictionary: Dictionary, lexicon: Lexicon) -> list[str]:
        """Blind spots, then the words most worth learning; of three letters only if there is little
        else. Before a first fair go, any word that was not found will do."""
        missed = self._worth_learning or missed_words(self._words_of_every_game)
        ranked = [*self._blind_spots, *sorted(missed, key=lambda miss: len(miss.word) < 4)]
        words = dict.fromkeys(miss.word for miss in ranked)
        kinds = [Kind.COMMON] if lexicon.for_children else list(Kind)
        fit = (
            word for word in words if lexicon.kind(word) in kinds and may_bring_up(dictionary, word)
        )
        return list(islice(fit, _PRACTICE_WORDS))

    def _anagrams(self, word: str) -> list[str]:
        """The other missed words with just these letters."""
        letters = sorted(word)
        alike = (miss.word for miss in self._missed if len(miss.word) == len(word))
        return sorted(other for other in alike if other != word and sorted(other) == letters)

    @cached_property
    def _missed(self) -> list[MissedWord]:
        return missed_words(self._fair_boards)

    @cached_property
    def _blind_spots(self) -> list[MissedWord]:
        return beyond_chance(self._missed, self._fair_boards)

    @cached_property
    def _worth_learning(self) -> list[MissedWord]:
        """One word for each set of letters: to learn it is to learn the others."""
        latest = (
            select(Board.weights, Board.stated_alphabet)
            .where(Board.game_id.in_(self._game_ids[-1:]))
            .limit(1)
        )
        weights, stated = next(iter(self._rows(latest)), (DEFAULT_SETTINGS.weights, None))
        alphabet = stated or latin_with("".join(weights))
        by_letters: dict[str, MissedWord] = {}
        for miss in most_worth_learning(self._missed, weights, alphabet):
            by_letters.setdefault("".join(sorted(miss.word)), miss)
        return list(by_letters.values())

    @cached_property
    def _fair_boards(self) -> list[BoardWords]:
        """One for each board, oldest first. A second go at one comes after its answers."""
        with self.db.reading() as session:
            fair = fair_attempts(session, self._game_ids)
        firsts: dict[tuple[int, str], BoardWords] = {}
        for game_id in self._game_ids:
            for board in self._boards[game_id]:
                if (game_id, board.number) in fair:
                    firsts.setdefault(
                        (board.player_id, board.fingerprint), self._board_words(game_id, [board])
                    )
        return list(firsts.values())

    @cached_property
    def _words_of_every_game(self) -> list[BoardWords]:
        """One for each game, oldest first."""
        return [self._board_words(game_id, self._boards[game_id]) for game_id in self._game_ids]

    def _board_words(self, game_id: int, boards: Sequence[Any]) -> BoardWords:
        offered = {word for board in boards for word in board.words.split()}
        return BoardWords(offered & self._fit_words[_source_of(boards[0])], self._played[game_id])

    @cached_property
    def _fit_words(self) -> dict[_Source, set[str]]:
        """Among those on the boards, which may have been dealt long ago, or for a grown-up."""
        offered = defaultdict[_Source, set[str]](set)
        for board in chain.from_iterable(self._boards.values()):
            offered[_source_of(board)].update(board.words.split())
        return {source: self._fit_among(words, source) for source, words in offered.items()}

    def _fit_among(self, words: set[str], source: _Source) -> set[str]:
        dictionary = self._shown.dictionary(source.dictionary, source.word_list)
        if self.scope.is_for_child and not source.word_list:
            childs = dictionary.lexicon()
            words = {word for word in words if childs.kind(word) is Kind.COMMON}
        return {
            word for word in words if may_bring_up(dictionary, word, is_listed=source.hides_a_list)
        }

    @cached_property
    def _game_ids(self) -> list[int]:
        """Oldest first."""
        games = select(Game.id).where(*self.scope.games, Game.state.in_(OVER), ~Game.is_sealed)
        latest = games.order_by(Game.started_at.desc(), Game.id.desc()).limit(GAMES_STUDIED)
        hidden = self._hidden.game_ids
        return [game_id for (game_id,) in reversed(self._rows(latest)) if game_id not in hidden]

    @cached_property
    def _boards(self) -> dict[int, list[Any]]:
        words = Board.stored_common_words.label("words")
        query = select(
            Board.game_id,
            Board.number,
            Board.fingerprint,
            Game.player_id,
            Game.word_list,
            Game.dictionary,
            Game.practice_list,
            words,
        )
        query = query.join(Game).where(Board.game_id.in_(self._game_ids))
        boards = defaultdict(list)
        for board in self._rows(query.order_by(Board.game_id, Board.number)):
            boards[board.game_id].append(board)
        return boards

    @cached_property
    def _played(self) -> dict[int, set[str]]:
        return self._words_by_game(self._game_ids)
