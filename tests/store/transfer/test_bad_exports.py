"""Files that are damaged, too large, or only saved in another way."""

import base64
import hashlib
import json
import unicodedata
import zlib
from random import Random

import pytest

from tests.support.games import BOARD, play, start
from tests.support.history import fill
from tests.support.homes import carry, exported, list_of, resumed
from wordstats import Players
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER
from wordstats.household.transfer import export_to, import_from
from wordstats.household.word_lists import WordLists
from wordstats.lexicon import word_list
from wordstats.store.transfer import outline
from wordstats.store.transfer.records import SECTIONS, VERSION

HEADING = '{"format":"wordstats","version":1,'


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def text(household, file):
    fill(household)
    export_to(household, file)
    return file.read_text(encoding="utf-8")


def refusal(household, file, text):
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(InputError) as refused:
        import_from(household, file)
    assert Players(household).all() == []
    return str(refused.value)


def with_a_list(lines):
    digest = hashlib.sha256(b"None\n" + lines).hexdigest()
    packed = base64.b64encode(zlib.compress(lines)).decode()
    record = {"digest": digest, "language": None, "names": ["week"], "packed": packed}
    counts = dict.fromkeys(SECTIONS, 0) | {"word_lists": 1}
    return HEADING + json.dumps({"word_lists": [record], "counts": counts})[1:]


def test_a_bad_file_is_refused_whole(elsewhere, file, text):
    ours, newer = f'"version":{VERSION}', f'"version":{VERSION + 1}'
    for spoilt, reason in [
        (text[:-300], "cut short"),
        ("", "not a JSON export"),
        ('{"name": "other program"}', "not a JSON export"),
        (text.encode("cp1252", "replace"), "not saved as UTF-8"),
        (text.encode("utf-16"), "saved as UTF-16"),
        (text.replace(ours, newer), "newer release"),
        (text.replace(ours, f'{newer},"new":' + "[" * 99), "newer release"),
        (text.replace(ours, f"{ours}.0"), "a whole number"),
        (text.replace('["plaster",0', '["plasters",0'), "its score"),
        (text.replace('"games":7', '"games":8'), "should have 8 games"),
        (text.replace('"language":"es"', '"language":"sv"'), "digest"),
        (text.replace('"vowels":"aeiou"', '"vowels":""'), "no alphabet"),
        (text.replace('"a1 b1', '"a1 a1'), "already taken"),
    ]:
        assert reason in refusal(elsewhere, file, spoilt)


def test_a_record_that_no_game_could_give_is_refused(elsewhere, file, text):
    another_games = json.loads(text)["games"][1]["uuid"]
    spanish_board = json.loads(text)["games"][-1]["boards"][0]
    for section, changes, reason in [
        ("games", {"mode": "match", "minutes": None}, "has no minutes"),
        ("games", {"mode": "normal", "state": "quit", "minutes": None}, "has no minutes"),
        ("games", {"time_used_ms": 180_001}, "more time than it had"),
        ("games", {"ended_at": None}, "end time"),
        ("games", {"daily_on": "2030-03-14", "min_length": 2}, "not on a daily board's terms"),
        ("games", {"later_words": "cat " + "a" * 200}, "later_words"),
        ("games", {"rival_words": "a" * 200 + "@5"}, "rival_words"),
        ("games", {"uuid": another_games}, "used twice"),
        ("games", {"boards": [spanish_board]}, "a tile that English"),
        ("players", {"settings": {"weights": {"ñ": 5}}}, "a tile that English"),
        ("guessing_games", {"guesses": ""}, "end time"),
        ("oxo_games", {"moves": "a1", "winner": None}, "end time"),
        ("word_lists", {"names": ["English"]}, "two dictionaries"),
    ]:
        document = json.loads(text)
        document[section][0] |= changes
        assert reason in refusal(elsewhere, file, json.dumps(document))


def test_no_import_makes_a_board_of_another_size_the_daily(household, elsewhere, file, alice):
    play(household, alice, size=5)
    for changes in [{"daily_on": "2030-03-14"}, {"mode": "daily"}]:
        document = exported(household, file)
        document["games"][0] |= changes
        assert "a daily board's terms" in refusal(elsewhere, file, json.dumps(document))


def test_a_hint_is_given_even_for_a_word_that_the_tiles_do_not_hold(
    household, elsewhere, file, alice
):
    start(household, alice, board=BOARD, untimed=True)
    document = exported(household, file)
    document["games"][0]["boards"][0]["common_words"] = "zoo"
    file.write_text(json.dumps(document))
    import_from(elsewhere, file)
    assert resumed(elsewhere, "alice").hint() == "Try a word of 3 letters that starts with Z."


def test_no_import_gives_the_computers_seat_to_a_player(household, file, text):
    document = json.loads(text)
    person = {"occupant": "person", "level": None, "player": document["players"][1]["uuid"]}
    document["oxo_games"][1]["seats"][1] |= person
    file.write_text(json.dumps(document))
    import_from(household, file)
    assert exported(household, file) == json.loads(text)


def test_layout_key_order_and_the_form_of_accents_do_not_matter(new_home, file, text):
    document = json.loads(text)
    decomposed = unicodedata.normalize("NFD", text)
    for saved in [
        "\ufeff" + json.dumps(document, indent=2, sort_keys=True).replace("\n", "\r\n"),
        decomposed,
        json.dumps(json.loads(decomposed)),
    ]:
        file.write_text(saved, encoding="utf-8")
        import_from(home := new_home(), file)
        assert exported(home, file) == document


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: HEADING + '"players":' + "[" * 20_000 + "]" * 20_000 + "}", "nested more than"),
        (lambda: '{"a":' * 2_000_000, "nested more than"),
        (lambda: HEADING + '"players":[[' + "{}," * 5_000_000, "over 200,000 values"),
        (lambda: HEADING + '"players":[{"name":"' + "x" * 50_000_000, "over 10 MB"),
        (lambda: HEADING + f'"{"k" * 1000}":[]}}', "a key has over"),
        (lambda: with_a_list(b"a" * 50_000_000), "a line of over"),
        (lambda: with_a_list(b"cat\t\t\t\n" * 5_000_000), "out of order"),
        (lambda: with_a_list(b"a\t\t\t\nc\t\t\t\nb\t\t\t\n"), "out of order"),
        (lambda: with_a_list(b"a" * 999 + b"\t\t\t\n"), "no word"),
        (lambda: with_a_list(b"cat\t\t\t\x1b[2J\n"), "no word"),
        (lambda: with_a_list(b"cat\n"), "cannot be unpacked"),
        (lambda: with_a_list(b"cat\t\t\t"), "cut short"),
        (lambda: with_a_list(b""), "empty"),
    ],
)
def test_a_refusal_names_the_limit_or_the_fault_in_a_list(household, file, make, reason):
    assert reason in refusal(household, file, make())


def test_a_list_has_a_limit_both_packed_and_unpacked(household, file, monkeypatch):
    monkeypatch.setattr(outline, "MAX_PACKED_BYTES", 1_000_000)
    monkeypatch.setattr(word_list, "MAX_LINES", 2)
    packed = HEADING + '"word_lists":[{"packed":"' + "A" * 2_000_000
    assert "a packed list has over 1 MB" in refusal(household, file, packed)
    assert "or 2 lines" in refusal(household, file, with_a_list(b"a\t\t\t\nb\t\t\t\nc\t\t\t\n"))
    monkeypatch.setattr(word_list, "_ALWAYS_ALLOWED_BYTES", 0)
    assert "unpacks to over" in refusal(
        household, file, with_a_list(b"a\t\t\t" + b"z" * 9000 + b"\n")
    )


def test_a_list_may_be_larger_than_any_other_record(household, elsewhere, file, monkeypatch):
    monkeypatch.setattr(outline, "MAX_RECORD_BYTES", 600_000)
    random = Random(0)
    long = list_of(*{"".join(random.choices("abcdefghijklmnop", k=100)) for _ in range(20_000)})
    WordLists(household, OWNER).add("long", long)
    carry(household, elsewhere, file)
    assert file.stat().st_size > 2 * outline.MAX_RECORD_BYTES
    assert WordLists(elsewhere, OWNER).own_list("long").lines() == long.lines()
