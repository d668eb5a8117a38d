"""A list's run of boards, dealt for no player or game in particular."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from wordstats.common.errors import InputError
from wordstats.common.notices import leave_out
from wordstats.common.text import counted, shown, some_of
from wordstats.engine.hider import MOST_ON_A_BOARD, Hider, fits
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import Item
from wordstats.rules.chance import Chance
from wordstats.rules.letters import spellings_of
from wordstats.rules.list_board import MOST_IN_A_RUN, HiddenWord, ListBoard, ListRun
from wordstats.rules.settings import MIN_LENGTHS, SETTINGS, SIZES, board_size

_MOST_OF_A_LONG_LIST = 50  # No run could cover it, so a run may as well be short.
_MOST_NAMED = 20
_LONGEST_TEXT = 160
_UNSUITABLE = "unsuitable"


def ordinary_words(library: Library, words: Dictionary) -> Dictionary:
    """The dictionary among whose words a list's are hidden. Failing any, it is the list itself."""
    if words.is_english:
        english = library.dictionary()
        ordinary = english if words.alphabet.tiles == english.alphabet.tiles else words
    else:
        from wordstats.lexicon.ready_made import ready_made_for

        ordinary = library.dictionary(name) if (name := ready_made_for(words.alphabet)) else words
    return ordinary.suited_to(words.vocabulary)


def deal_list(
    library: Library,
    words: Dictionary,
    seed: str,
    size: int | None = None,
    *,
    most_a_board: int = MOST_ON_A_BOARD,
    times_played: Mapping[str, int] | None = None,
    for_company: bool = False,
) -> ListRun:
    """The words that have been played least come first. Unless they were picked by hand, words
    and clues suit the vocabulary of `words`, and for company none is a slur or an obscenity."""
    word_list = own_list_of(words)
    if size is not None:
        SETTINGS["size"].check(size)
    chance, ordinary, times = Chance(seed), ordinary_words(library, words), times_played or {}
    wanted = sorted(chance.shuffled(list(word_list.items())), key=lambda i: times.get(i.word, 0))
    items, left_out = _sorted_out(wanted, words, size or SIZES[-1], for_company=for_company)
    hider = Hider(ordinary.alphabet, ordinary.weights, chance, most_a_board)
    hidings = hider.run(list(items), size)
    boards = []
    for number, (grid, hidden) in enumerate(hidings, 1):
        in_order = sorted(chance.shuffled(hidden), key=len)
        clued = tuple(_hidden_word(items[word], words) for word in in_order)
        boards.append(ListBoard(shown(words.title), number, len(hidings), grid, clued))
    return ListRun(word_list.digest, size, tuple(boards), tuple(left_out))


def _sorted_out(
    wanted: Sequence[Item], words: Dictionary, size: int, *, for_company: bool
) -> tuple[dict[str, Item], list[str]]:
    """The first items that can be hidden, and sentences about the rest."""
    items: dict[str, Item] = {}
    unfit, beyond = defaultdict(list), []
    most = MOST_IN_A_RUN if own_list_of(words).is_short else _MOST_OF_A_LONG_LIST
    for item in wanted:
        if len(items) == most:
            beyond.append(f"These boards hide {len(items)} of its {counted(len(wanted), 'word')}.")
            break
        word = spellings_of(item.word)[0]  # A board has room for only one.
        if reason := _why_unfit(word, words, size, for_company=for_company):
            unfit[reason].append(shown(item.written))
        else:
            items[word] = item
    unsuitable = unfit.pop(_UNSUITABLE, [])
    sentences = [
        f"Left out, as {reason}: {some_of(sorted(written), _MOST_NAMED)}."
        for reason, written in sorted(unfit.items())
    ]
    if unsuitable:
        sentences.append(f"Left out, as not for every age: {counted(len(unsuitable), 'word')}.")
    if not items:
        remedy = leave_out("size") if _too_long(size) in unfit and size < SIZES[-1] else None
        raise InputError(" ".join([f"No word of {words.title} can be hidden.", *sentences]), remedy)
    return items, sentences + beyond


def _why_unfit(word: str, words: Dictionary, size: int, *, for_company: bool) -> str | None:
    alphabet = words.alphabet
    if not alphabet.is_playable(word):
        is_fit = words.may_show_all(word)
        lacking = "has an accent" if word.isalpha() else "is a space, hyphen or apostrophe"
        return f"no tile {lacking}" if is_fit else _UNSUITABLE
    if not words.may_show(word) or (for_company and words.is_unfit_for_company(word)):
        return _UNSUITABLE
    if len(word) < MIN_LENGTHS[0]:
        return "too short to trace"
    if len(alphabet.tiles_of(word)) > size**2:
        return _too_long(size)
    return None if fits(word, size, alphabet) else "no tile is a Q without U"


def _too_long(size: int) -> str:
    return f"too long for any {board_size(size)} board"


def _hidden_word(item: Item, words: Dictionary) -> HiddenWord:
    clue = words.clue(item.word) or f"starts with {words.alphabet.upper(item.word[0])}"
    texts = spellings_of(item.written)[0], item.shown, clue
    written, looked_at, clue = (shown(" ".join(text.split()), _LONGEST_TEXT) for text in texts)
    is_picked = words.is_hand_picked
    return HiddenWord(
        spellings_of(item.word)[0],
        written,
        looked_at,
        clue,
        is_picked,
        is_picked and bool(item.definition),
    )
