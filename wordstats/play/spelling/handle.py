"""Playing Spell."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager

from sqlalchemy import select
from sqlalchemy.orm import Session, object_session

from wordstats.common.errors import MoveError, NotFoundError
from wordstats.common.notices import Notice
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.word_lists import own_list_of
from wordstats.model.fit_words import may_repeat_in
from wordstats.model.spelling import SpellingSession
from wordstats.model.word_list import StoredList
from wordstats.play.handle import Action, Handle
from wordstats.play.spelling.request import SpellingRequest
from wordstats.play.spelling.snapshot import SpellingSnapshot
from wordstats.rules.spelling.checking import clean_try
from wordstats.store.assignments import work_to_practise
from wordstats.store.database import row_with_id, storable_id
from wordstats.store.owners import writing_for_owners
from wordstats.store.players import player_with_id
from wordstats.store.word_lists import find_list, keep_list, stored_list

_REPLACED = Notice("These words were begun afresh somewhere else. Open Spell again.")


class SpellingHandle(Handle[SpellingSession, SpellingSnapshot]):
    @classmethod
    def open(cls, household: Household, actor: Actor, request: SpellingRequest) -> "SpellingHandle":
        """Today's unfinished session, unless the list has changed since; or else a new one."""
        player_id, today = actor.own_id(), household.clock.now().date()
        words, cards = request.words, request.cards(household, actor)
        digest = own_list_of(words).digest
        # One transaction looks and adds, so a request that is sent twice makes one session.
        with household.db.writing([player_id]) as session:
            theirs = select(SpellingSession).filter_by(player_id=player_id, list_name=words.name)
            if old := session.scalar(theirs):
                is_wide_enough = old.has_every_word or not request.every_word
                is_fresh = (old.local_date, old.list_digest) == (today, digest)
                if is_fresh and is_wide_enough and not old.is_over and _suits(household, old):
                    return cls(household, actor, old.id)
                session.delete(old)
                session.flush()
            keep_list(session, own_list_of(words))
            spelling = SpellingSession(
                player=player_with_id(session, player_id),
                list_name=words.name,
                list_digest=digest,
                alphabet=words.alphabet,
                local_date=today,
                has_every_word=request.every_word,
                stored_cards=list(map(list, cards)),
                answers=[],
            )
            session.add(spelling)
        return cls(household, actor, spelling.id)

    def answer(self, typed: str, tries_so_far: int) -> SpellingSnapshot:
        """A try that arrives twice is stored once, and none is marked against the wrong word."""
        with self._move() as (session, spelling):
            text = clean_try(typed)
            if tries_so_far == len(spelling.answers):
                now, name = self._household.clock.now(), spelling.list_name
                named = find_list(session, name)
                title = named.title if named else name
                work = work_to_practise(
                    session, spelling.player_id, name, title, spelling.list_digest, now.date()
                )
                tried = spelling.answer(text, now)
                tried.assignment_id = work.id
                session.add(tried)
            elif (tries_so_far + 1, [text]) != (len(spelling.answers), spelling.answers[-1:]):
                raise MoveError("That word was already tried somewhere else. Carry on from here.")
        return self.snapshot

    def _writing(self, wait: float | None) -> AbstractContextManager[Session]:
        owner = select(SpellingSession.player_id).filter_by(id=storable_id(self.id))
        return writing_for_owners(self._household.db, owner, wait)

    def _load(self, session: Session) -> SpellingSession:
        spelling = row_with_id(session, SpellingSession, self.id, _REPLACED)
        if not _suits(self._household, spelling):
            raise NotFoundError("These words are no longer set. Open Spell again.")
        return spelling

    def _players(self, game: SpellingSession) -> list[int]:
        return [game.player_id]

    def _checks(self) -> Mapping[Action, Callable[[SpellingSession], object]]:
        return {Action.PLAY: SpellingSession.check_going_on}

    def _see(self, session: Session, game: SpellingSession) -> SpellingSnapshot:
        queue, tries = game.replayed()
        return SpellingSnapshot(
            id=game.id,
            player=game.player.name,
            list_name=game.list_name,
            alphabet=game.alphabet,
            cards=tuple(game.cards),
            queue=queue,
            tries=len(tries),
            last=tries[-1] if tries else None,
            may=self._may(game),
            notices=self._notices,
        )


def _suits(household: Household, spelling: SpellingSession) -> bool:
    """It may have been begun before its player's profile became a child's."""
    if (session := object_session(spelling)) and session.get(StoredList, spelling.list_digest):
        word_list = stored_list(household.db, session, spelling.list_digest)
        if household.library.dictionary(spelling.list_name, word_list).is_hand_picked:
            return True
    text = " ".join(" ".join(card) for card in spelling.cards)
    return may_repeat_in(household.library, spelling.alphabet, spelling.player.vocabulary, text)
