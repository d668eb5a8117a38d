"""Several computers, and carrying history between them."""

import json

from wordstats import Players, WordGame
from wordstats.household.actor import Actor
from wordstats.household.transfer import export_to, import_from
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.guessing import Variant
from wordstats.rules.oxo import Position


def carry(source, target, file, *, dry_run=False, restore_deleted=False, **options):
    export_to(source, file, overwrite=True, **options)
    return import_from(target, file, dry_run=dry_run, restore_deleted=restore_deleted)


def exported(household, file):
    export_to(household, file, overwrite=True)
    return json.loads(file.read_text(encoding="utf-8"))


def list_of(*words):
    return WordList.of([Item(word, True, "", "") for word in sorted(words)], PLAIN)


def resumed(household, name):
    """The player's latest unfinished word game, running; or None."""
    game = WordGame.latest_unfinished(household, Players(household).named(name).id)
    if game:
        game.start()
    return game


def hangman(household, name):
    """The player's unfinished game, or else a new one. The word is always "at"."""
    player = Players(household).named(name)
    return GuessingHandle.open(
        household, Actor.owner(player.id), GuessingRequest(Variant.HANGMAN, word="at")
    )


def oxo(household, name, moves=""):
    """The player's unfinished game against a guest, or else a new one, after these moves."""
    table = OxoHandle.open(household, Actor.owner(Players(household).named(name).id), OxoRequest())
    for move in moves.split():
        now = table.snapshot
        table.move(now.board.turn, Position.parse(move), len(now.moves) + 1)
    return table
