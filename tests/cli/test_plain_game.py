import pytest

from tests.support.games import BOARD


@pytest.fixture
def play(wordstats):
    def run(lines, *options):
        return wordstats("play", "--player", "alice", "--board", BOARD, *options, input=lines)

    return run


def test_a_piped_game_is_scored_and_found_in_the_statistics(play, wordstats):
    output = play("plaster\nreal\n/reroll\n")
    for said in ("Created a new player, alice", "for alice", "[3:00, score 0] >", "plaster: +7"):
        assert said in output
    assert "Final score: 6 (+11 for words, -5 for re-rolls)" in output
    (game,) = wordstats.json("stats", "games")
    expected = {
        "score": 6,
        "rerolls": 1,
        "words": 2,
        "size": 4,
        "minutes": 3,
        "best_word": "plaster",
    }
    assert game.items() >= {"id": 1, **expected}.items()


def test_a_line_holds_several_words_in_any_case_with_any_line_end(play):
    output = play("\ufeffPLASTER real,pet\r\n\r\nReal\rtear")
    replies = [line for line in output.splitlines() if line[:1].islower()]
    assert replies == ["plaster: +7", "real: +4", "pet: +3", "real: already played", "tear: +4"]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("/row 2", "Row 2: L A T G"),
        ("/row 5", "Give a row from 1 to 4"),
        ("/near P", "P in row 1, column 1 touches E L A"),
        ("/near z", "There is no Z on the board."),
        ("/near", "Give a letter"),
        ("pet /WORDS", "1 word: pet"),
        ("/time", " left."),
        ("/help", "/near LETTER"),
        ("/hint", "Hints are for untimed games"),
        ("/oops", "There is no command /oops."),
    ],
)
def test_commands(play, line, reply):
    assert reply in play(line)


def test_the_board_can_be_shown_again(play):
    assert play("/board").count("P  E  R  S") == 2


def test_nothing_is_played_after_quit(play):
    assert "Final score: 3 " in play("pet /quit real\nplaster\n")


def test_an_untimed_game_gives_hints(play):
    assert "Try a word of 3 letters" in play("/hint", "--untimed")


def test_no_word_is_played_during_a_pause(play):
    output = play("/pause\nreal\n\npet\n")
    assert "real: not played" in output
    assert "Final score: 3 " in output


def test_leaving_during_a_pause_keeps_the_game(play, wordstats):
    assert "--resume" in play("pet\n/pause\n")
    assert wordstats.json("stats", "games")[0]["mark"] == "unfinished"
    assert "Final score: 7 " in wordstats("play", "--resume", input="real\n")
    assert "no unfinished game for alice" in wordstats.refusal("play", "--resume")


def test_a_bad_option_creates_nobody(wordstats):
    assert "from 4 to 8" in wordstats.refusal("play", "--player", "bob", "--size", 9)
    assert wordstats.json("players") == []


def test_off_a_terminal_the_login_name_serves_unasked(wordstats):
    assert "Word game for login" in wordstats("play", input="")


def test_the_menu_plays_shows_adjusts_and_switches(wordstats):
    steps = ["4", "zoe", "settings", "9", "1", "5", "", "", "", "z=5", "1", "/quit"]
    output = wordstats(input="\n".join([*steps, "2", "1", "words", "", "x", "quit", "1"]))
    for said in (
        "playing as zoe",
        "Minutes must be from 1 to 5",
        "Word game for zoe: 5x5, 1 minute",
        "Summary: zoe",
        "Game 1: Word game",
        "'x' is not on the menu",
    ):
        assert said in output
    assert output.count("Final score: 0") == 2
    assert wordstats.json("settings")["weights"]["z"] == 5


def test_the_menu_offers_an_unfinished_game(play, wordstats):
    assert "Resume" not in wordstats(input="")
    play("pet /pause")
    assert "Final score: 7 " in wordstats(input="resume\nreal\n")
