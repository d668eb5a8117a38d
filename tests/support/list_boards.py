"""A week's spellings, and games on them."""

from tests.support.spelling import add_list
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.model import Game

WEEK = {
    "accident": "Dropping it was an accident.",
    "believe": "I believe you.",
    "calendar": "It shows February and every other month.",
    "early": "",
    "famous": "Known to all.",
    "February": "The second month.",
    "height": "How tall it is.",
    "island": "Land in the sea.",
    "knowledge": "What you have learnt.",
    "library": "A place to borrow books.",
    "though": "",
}
FOLDED = {word.lower() for word in WEEK}


def stored_list(household, words=WEEK, name="week", language=None):
    add_list(household, name, words, language)
    return WordLists(household, OWNER).dictionary(name)


def hidden_in(household, game_id):
    with household.db.reading() as session:
        return session.get_one(Game, game_id).practice_words.split()
