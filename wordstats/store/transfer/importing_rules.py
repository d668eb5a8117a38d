"""Merging an export's house rules, and giving those of an earlier export their languages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.deletion import Kind
from wordstats.model.word_list import HouseRule, StoredList
from wordstats.rules.rule_languages import History, Use
from wordstats.store.deletions import rule_keys
from wordstats.store.transfer.checked_export import CheckedExport
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.game_records import GameRecord
from wordstats.store.transfer.records import (
    EarlierRuleRecord,
    ListRecord,
    PlayerRecord,
    RuleRecord,
)
from wordstats.store.transfer.report import ImportReport


def import_rules(
    session: Session,
    records: Iterable[RuleRecord],
    players: Mapping[str, Player],
    deleted: Deleted,
    report: ImportReport,
) -> None:
    """A rule here stands, and one for every language stands against a rule for any of them."""
    here = {
        (rule.player_id, rule.word, rule.language): rule.allowed
        for rule in session.scalars(select(HouseRule))
    }
    general = {
        (player_id, word): here[player_id, word, None]
        for player_id, word, language in here
        if not language
    }
    for record in records:
        if record.player in deleted.skipped_players:
            deleted.skips(Kind.HOUSE_RULE, with_its_player=True)
            continue
        player = players[record.player] if record.player else None
        player_id = player.id if player else None
        key = player_id, record.word, record.language
        allowed = here.get(key, general.get((player_id, record.word)))
        if allowed is None:
            keys = rule_keys(player, record.word, record.language, record.allowed)
            if deleted.skips(Kind.HOUSE_RULE, *keys):
                continue
            session.add(HouseRule(player_id=player_id, **record.model_dump(exclude={"player"})))
            here[key] = record.allowed
            report.added["house_rules"] += 1
        elif allowed != record.allowed:
            ours, theirs = ("allowed", "blocked") if allowed else ("blocked", "allowed")
            whom = player.name if player else "everyone"
            report.note(f"Left {ours} for {whom}, though {theirs} in the file", record.word)


class FileHistory:
    """What the file's players have played and chosen. Its lists must be stored already."""

    def __init__(self, session: Session, file: CheckedExport) -> None:
        self._session, self._file = session, file
        self._played = set[tuple[str, str, str | None]]()

    def noting(self, games: Iterable[GameRecord]) -> Iterator[GameRecord]:
        for game in games:
            self._played.add((game.player, game.dictionary, game.word_list))
            yield game

    def with_languages(self, rules: Iterable[EarlierRuleRecord]) -> Iterator[RuleRecord]:
        """To be called once the games have been noted."""
        histories = None
        for rule in rules:
            histories = histories or self._histories()
            for language in histories[rule.player].languages_for(rule.word, allowed=rule.allowed):
                yield RuleRecord(**rule.model_dump(), language=language)

    def _histories(self) -> dict[str | None, History]:
        """Each player's, and under None the household's."""

        @cache
        def use(name: str, digest: str | None, *, was_played: bool) -> Use:
            if digest is None:
                return Use.of_bundled(name, was_played=was_played)
            stored = self._session.get_one(StoredList, digest)
            return Use.of_list(stored.language, lambda: stored.packed, was_played=was_played)

        lists = self._file.records(ListRecord)
        digests = {name: record.digest for record in lists for name in record.names}
        uses = defaultdict[str | None, set[Use]](set)
        for player in self._file.records(PlayerRecord):
            name = player.settings["dictionary"]
            uses[player.uuid].add(use(name, digests.get(name), was_played=False))
        for uuid, name, digest in self._played:
            uses[uuid].add(use(name, digest, was_played=True))
        uses[None] = set[Use]().union(*uses.values())
        return {uuid: History(theirs) for uuid, theirs in uses.items()}
