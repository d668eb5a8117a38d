"""What was deleted here, so that an import does not bring it back."""

from enum import StrEnum

from sqlalchemy.orm import Mapped, mapped_column

from wordstats.model.base import Base, WordText


class Kind(StrEnum):
    """All but the last four are named as an export's sections are."""

    PLAYER = "players"  # By each of their UUIDs.
    GAME = "games"  # By its family, as are the next two.
    GUESSING_GAME = "guessing_games"
    OXO_GAME = "oxo_games"
    SPELLING_TRY = "spelling_tries"  # By its UUID.
    WORD_LIST = "word_lists"  # By the digest of its words.
    HOUSE_RULE = "house_rules"  # By a digest, after its player's UUID.
    GROUP = "groups"  # By its UUID, as is the next.
    WORK = "assignments"
    MEMBERSHIP = "memberships"  # By its group's UUID, its player's, and its first day.
    # One that was taken back: of a group, set work or a membership, by its UUIDs and the day.
    ENDING = "endings"
    ALIAS = "aliases"  # By the UUID of a group or of set work, and then its UUID elsewhere.
    MERGE = "merges"  # By each UUID of two players who were made one.
    ERASURE = "erasures"  # By the key of an erased player, or of a game or a try of theirs.


BY_FAMILY = (Kind.GAME, Kind.GUESSING_GAME, Kind.OXO_GAME)
# These can be done and taken back again and again, so each key ends in a count of the times.
COUNTED = (Kind.MEMBERSHIP, Kind.ENDING)


class Deletion(Base):
    """It holds only UUIDs and digests, since it outlasts the erasure of a child's data."""

    __tablename__ = "deletions"

    kind: Mapped[Kind] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(WordText, primary_key=True)
