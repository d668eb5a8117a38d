"""Cards and their codes, on each database."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from wordstats.common.errors import ShutOutError, TooSoonError
from wordstats.household.actor import OWNER
from wordstats.household.cards import Cards
from wordstats.household.typed_codes import FOR_AN_OPENING, card_with_code
from wordstats.model.link import WrongTries
from wordstats.rules.card_code import CODE_LENGTH, CODE_LETTERS, code_from


def miss(household, code, device):
    with pytest.raises(ShutOutError):
        card_with_code(household, code[:-1] + ("B" if code[-1] != "B" else "C"), device)


def test_every_letter_is_as_likely_as_any_other():
    firsts = [code_from(bytes([byte]) * CODE_LENGTH)[0] for byte in range(256)]
    assert {firsts.count(letter) for letter in CODE_LETTERS} == {16}


def test_a_clock_put_back_lengthens_no_wait_and_old_tries_are_forgotten(household, bob, clock):
    [card] = Cards(household, OWNER).to_print([bob.id])
    for device in range(FOR_AN_OPENING.at_once):
        miss(household, card.code, f"tablet {device}")
    clock.wall -= timedelta(days=30)
    with pytest.raises(TooSoonError, match="15 minutes"):
        card_with_code(household, card.code, "another")
    clock.advance(FOR_AN_OPENING.then_one_each.seconds)
    assert card_with_code(household, card.code, "another").player_id == bob.id
    clock.wall += timedelta(days=31)
    card_with_code(household, card.code, "another")
    with household.db.reading() as session:
        assert session.scalar(select(func.count()).select_from(WrongTries)) == 0


def test_a_new_card_is_not_held_up_by_tries_at_the_old_one(household, bob):
    cards = Cards(household, OWNER)
    [old] = cards.to_print([bob.id])
    for device in range(FOR_AN_OPENING.at_once):
        miss(household, old.code, f"tablet {device}")
    while (new := cards.replace(bob.id)).code[:3] == old.code[:3]:
        pass
    assert card_with_code(household, new.code, "tablet").player_id == bob.id
    assert cards.count() == 1
