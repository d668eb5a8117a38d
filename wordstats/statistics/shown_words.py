"""Which stored words a viewer may be shown, each by the language of its own game."""

from functools import cached_property

from sqlalchemy import select

from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.model import Game
from wordstats.model.fit_words import may_repeat, may_repeat_in
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.settings import CHILD, ENGLISH
from wordstats.store.database import Database
from wordstats.store.word_lists import stored_list


class ShownWords:
    """`player_id` says whose games the words come from; by default everyone's."""

    def __init__(
        self, db: Database, library: Library, vocabulary: str, player_id: int | None = None
    ) -> None:
        self._db, self._library, self._vocabulary = db, library, vocabulary
        self._player_id = player_id
        self._opened: dict[tuple[str, str | None], Dictionary] = {}

    def dictionary(self, name: str, digest: str | None) -> Dictionary:
        """From a game's `dictionary` and `word_list`, suited to the viewer."""
        if (name, digest) not in self._opened:
            word_list = None
            if digest:
                with self._db.reading() as session:
                    word_list = stored_list(self._db, session, digest)
            self._opened[name, digest] = self._library.dictionary(name, word_list, self._vocabulary)
        return self._opened[name, digest]

    def in_game(self, word: str, name: str, digest: str | None) -> bool:
        return self._vocabulary != CHILD or may_repeat(self.dictionary(name, digest), word)

    def in_alphabet(self, text: str, alphabet: Alphabet | None) -> bool:
        return may_repeat_in(self._library, alphabet or PLAIN, self._vocabulary, text)

    def in_any_game(self, word: str) -> bool:
        """For a word whose language is lost: it must suit every one that has been played."""
        return self._vocabulary != CHILD or all(may_repeat(each, word) for each in self._played)

    def in_any_language(self, text: str) -> bool:
        """For text from a list that may be gone: it must suit every language that has been used."""
        if self._vocabulary != CHILD:
            return True
        return self.in_any_game(text) and all(self.in_alphabet(text, a) for a in self._of_lists)

    @cached_property
    def _of_lists(self) -> set[Alphabet]:
        """A player's latest session of Spell at each list outlasts the list."""
        from wordstats.model.spelling import SpellingSession

        with self._db.reading() as session:
            return set(session.scalars(select(SpellingSession.alphabet)))

    @cached_property
    def _played(self) -> list[Dictionary]:
        used = select(Game.dictionary, Game.word_list).distinct()
        if self._player_id is not None:
            used = used.where(Game.player_id == self._player_id)
        with self._db.reading() as session:
            rows = session.execute(used).all()
        return [self.dictionary(*row) for row in rows] or [self.dictionary(ENGLISH, None)]
