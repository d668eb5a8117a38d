"""Sign-in cards. Each is a link to one profile, with a short code that stands for it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.tokens import KEY_FILE, LinkKey, hashed, random_token
from wordstats.model import Player
from wordstats.model.link import Link, LinkState, Role
from wordstats.rules.card_code import code_from, in_groups, is_fit_to_print
from wordstats.store.groups import HAS_LEFT, group_meant, group_tags, members_of
from wordstats.store.links import OPEN_CARD, close_links
from wordstats.store.players import labels, player_with_id
from wordstats.store.pupils import pupils_among

_NO_KEY = (
    f"Cards need a file, {KEY_FILE}, in the data folder, and it cannot be made or read there. "
    "Let the folder be written to, or delete that file if it is damaged."
)


class SignInCard(NamedTuple):
    player_id: int
    name: str
    token: str
    code: str  # As it is printed.
    label: str = ""  # It tells namesakes apart.
    group: str | None = None  # Their class, or the group that is in their label.


class Cards:
    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._household, self._db = household, household.db

    def count(self) -> int:
        with self._db.reading() as session:
            holders = select(func.count(Link.player_id.distinct())).where(OPEN_CARD)
            return session.scalar(holders) or 0

    def to_print(
        self, player_ids: Sequence[int] | None = None, group_id: int | None = None
    ) -> list[SignInCard]:
        """The same cards each time. By default, those of the group, or else of every pupil who has
        not left, but never the owner's."""
        key = self._key()
        with self._db.writing() as session:
            if player_ids is None:
                group = None if group_id is None else group_meant(session, group_id)
                players = pupils_among(
                    session, Player.id.in_(members_of(group)) if group else ~HAS_LEFT
                )
            else:
                players = [player_with_id(session, one) for one in dict.fromkeys(player_ids)]
            cards = [
                _standing_card(session, key, player) or self._new_card(session, key, player)
                for player in players
            ]
            return _with_classes(session, cards)

    def replace(self, player_id: int) -> SignInCard:
        """The old card stops working, and the devices that it signed in are signed out."""
        key = self._key()
        with self._db.writing() as session:
            player = player_with_id(session, player_id)
            old = list(session.scalars(select(Link.id).where(OPEN_CARD, Link.player == player)))
            theirs = Link.id.in_(old) | Link.parent_id.in_(old)
            close_links(session, theirs, LinkState.REPLACED, self._household.clock.now())
            return _with_classes(session, [self._new_card(session, key, player)])[0]

    def _key(self) -> LinkKey:
        if key := LinkKey.kept_in(self._household.home):
            return key
        raise InputError(_NO_KEY)

    def _new_card(self, session: Session, key: LinkKey, player: Player) -> SignInCard:
        while True:
            salt = random_token()
            code = _code(key, salt)
            is_taken = session.scalar(select(Link.id).filter_by(code_hash=key.hashed(code)))
            if is_fit_to_print(code) and not is_taken:
                break
        link = Link(
            token_hash=hashed(key.token(salt)),
            code_hash=key.hashed(code),
            salt=salt,
            role=Role.PLAYER,
            player_id=player.id,
            created_at=self._household.clock.now(),
        )
        session.add(link)
        return _card(key, salt, player)


def _with_classes(session: Session, cards: list[SignInCard]) -> list[SignInCard]:
    names, groups = labels(session), group_tags(session)

    def with_class(card: SignInCard) -> SignInCard:
        label, tags = names[card.player_id], groups.get(card.player_id, [])
        telling = [tag for tag in tags if label == f"{card.name} ({tag})"]
        return card._replace(label=label, group=next(iter(telling or tags), None))

    return list(map(with_class, cards))


def _standing_card(session: Session, key: LinkKey, player: Player) -> SignInCard | None:
    """One that was made under another key cannot be shown again."""
    links = select(Link).where(OPEN_CARD, Link.player == player).order_by(Link.id.desc())
    for link in session.scalars(links):
        if link.salt and hashed(key.token(link.salt)) == link.token_hash:
            return _card(key, link.salt, player)
    return None


def _card(key: LinkKey, salt: str, player: Player) -> SignInCard:
    return SignInCard(player.id, player.name, key.token(salt), in_groups(_code(key, salt)))


def _code(key: LinkKey, salt: str) -> str:
    return code_from(key.digest(f"code {salt}"))
