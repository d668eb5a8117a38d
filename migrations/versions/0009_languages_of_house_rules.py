"""House rules belong to a language."""

from collections import defaultdict
from functools import partial

import sqlalchemy as sa
from alembic import op

from wordstats.rules.rule_languages import History, Use

revision = "0009"
down_revision = "0008"

_RULES = sa.table(
    "house_rules",
    sa.column("id", sa.Integer()),
    sa.column("player_id", sa.Integer()),
    sa.column("word", sa.String()),
    sa.column("allowed", sa.Boolean()),
    sa.column("language", sa.String()),
)
_PLAYERS = sa.table("players", sa.column("id", sa.Integer()), sa.column("settings", sa.JSON()))


def upgrade() -> None:
    op.add_column("house_rules", sa.Column("language", sa.String()))
    connection = op.get_bind()
    rules = connection.execute(sa.select(_RULES).order_by(_RULES.c.id)).all()
    if not rules:
        return
    histories = _histories(connection)
    # Of two rules that fold alike the later stands, so all are put back in their order.
    connection.execute(sa.delete(_RULES))
    rows = [
        {"player_id": player_id, "word": word, "allowed": allowed, "language": language}
        for _, player_id, word, allowed, _ in rules
        for language in histories[player_id].languages_for(word, allowed=allowed)
    ]
    connection.execute(sa.insert(_RULES), rows)


def _histories(connection: sa.Connection) -> dict[int | None, History]:
    """Each player's, and under None the household's."""

    def pairs(query: str) -> dict[str, str]:
        return {row[0]: row[1] for row in connection.execute(sa.text(query))}

    def packed(digest: str) -> bytes:
        query = sa.text("SELECT packed FROM word_lists WHERE digest = :digest")
        return bytes(connection.execute(query, {"digest": digest}).scalar_one())

    languages = pairs("SELECT digest, language FROM word_lists")
    digests = pairs("SELECT name, digest FROM list_names")
    readers = {digest: partial(packed, digest) for digest in languages}

    def use(name: str, digest: str | None, *, was_played: bool) -> Use:
        if digest in readers:
            return Use.of_list(languages[digest], readers[digest], was_played=was_played)
        return Use.of_bundled(name, was_played=was_played)

    uses = defaultdict[int | None, set[Use]](set)
    for player_id, settings in connection.execute(sa.select(_PLAYERS)):
        name = settings.get("dictionary") or "english"
        uses[player_id].add(use(name, digests.get(name), was_played=False))
    played = sa.text("SELECT DISTINCT player_id, dictionary, word_list FROM games")
    for player_id, name, digest in connection.execute(played):
        uses[player_id].add(use(name, digest, was_played=True))
    uses[None] = set[Use]().union(*uses.values())
    return {player_id: History(theirs) for player_id, theirs in uses.items()}


def downgrade() -> None:
    latest = sa.select(sa.func.max(_RULES.c.id)).group_by(_RULES.c.player_id, _RULES.c.word)
    op.execute(sa.delete(_RULES).where(_RULES.c.id.not_in(latest)))
    op.drop_column("house_rules", "language")
