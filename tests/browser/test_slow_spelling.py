"""Spell and its test on a connection that is slow, or that fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_spelling import VOICES
from tests.browser.visitors import PATIENCE_MS, assert_fits, go, press, set_delays

ANSWERS = "**/answers"


@pytest.fixture
def pupil(visit, api, wordstats, tmp_path):
    file = tmp_path / "pets.txt"
    file.write_text("cat\ndog\nfish\nhen\n")
    wordstats("words", "add", file, "--name", "pets", "--this-week")
    wordstats("players", "add", "ann")
    page = visit(api.post("/api/links", json={"player": "ann"}).json()["url"])
    expect(page.locator("h1")).to_contain_text("Hello")
    return page


@pytest.fixture
def taking(pupil, api):
    api.post("/api/tests/1/open", json={"read_by": "teacher"}).raise_for_status()
    go(pupil, "#/test/1", "Test: pets")
    return pupil


def hold(page, pattern):
    """Requests wait until the function that this returns is called."""
    held, is_holding = [], [True]
    page.route(pattern, lambda route: held.append(route) if is_holding else route.continue_())

    def release():
        is_holding.clear()
        for route in held:
            route.continue_()

    return release


def expect_word(page, number, written=""):
    expect(page.locator("h2")).to_have_text(f"Word {number}")
    expect(page.get_by_label("Write the word")).to_have_value(written)


def expect_marks(page, api, right):
    api.post("/api/tests/1/close").raise_for_status()
    expect(page.locator(".test-marks li:has(.mended) strong")).to_have_text(right)


def test_answers_typed_while_one_is_saving_go_to_their_own_words(taking, api):
    release = hold(taking, ANSWERS)
    taking.keyboard.type("cat\n\ndog\n\nfi")
    expect_word(taking, 3, "fi")
    expect(taking.locator(".said")).to_have_text("Saving 2 answers…")
    release()
    expect(taking.locator(".said")).to_have_text("Word 2 is saved.")
    taking.keyboard.type("sh\nhen\n")
    expect(taking.locator("h2")).to_have_text("You have finished.")
    expect_marks(taking, api, ["cat", "dog", "fish", "hen"])


def test_a_tapped_number_or_a_pass_takes_effect_at_once_and_keeps_what_was_typed(taking, api):
    release = hold(taking, "**/api/tests/**")
    taking.keyboard.type("ca")
    press(taking, "Word 3: to do")
    taking.keyboard.type("fish\n")
    press(taking, "Pass")
    expect_word(taking, 1, "ca")
    taking.keyboard.type("t\ndog\n")
    expect(taking.locator("h2")).to_have_text("Keep this page open.")
    release()
    expect(taking.locator("h2")).to_have_text("You have finished.")
    expect_marks(taking, api, ["cat", "dog", "fish"])


def test_a_second_enter_does_not_send_a_word_that_was_left_half_written(taking):
    taking.keyboard.type("ca")
    press(taking, "Word 4: to do")
    set_delays(taking, doubleTapMs=PATIENCE_MS)
    taking.keyboard.type("hen\n\n")
    expect_word(taking, 1, "ca")
    taking.keyboard.type("t\n")
    expect_word(taking, 2)


def test_unsent_answers_outlast_a_lost_connection_and_a_reload(taking, api):
    taking.route(ANSWERS, lambda route: route.abort())
    taking.keyboard.type("cat\ndog\n")
    taking.evaluate("location.hash = '#/'")
    press(taking, "Stay")
    taking.wait_for_url("**/test/1")
    taking.on("dialog", lambda dialog: dialog.accept())
    taking.reload()
    expect_word(taking, 3)
    taking.unroute(ANSWERS)
    expect(taking.locator(".said")).to_have_text("Word 2 is saved.")
    expect_marks(taking, api, ["cat", "dog"])


def test_a_refused_answer_waits_in_its_own_box(taking, api):
    taking.route(ANSWERS, lambda route: route.fulfill(status=400), times=1)
    taking.keyboard.type("cat\ndog\nfi")
    expect(taking.locator(".said")).to_have_text("Word 2 is saved.")
    expect(taking.locator(".spell .problem")).to_contain_text("Word 1 was not saved.")
    expect_word(taking, 3, "fi")
    assert_fits(taking)
    press(taking, "Word 1: to do")
    expect_word(taking, 1, "cat")
    taking.keyboard.press("Enter")
    expect(taking.locator(".said")).to_have_text("Word 1 is saved.")
    expect(taking.locator(".spell .problem")).to_have_count(0)
    expect_marks(taking, api, ["cat", "dog"])


def test_an_answer_that_arrives_after_the_close_is_shown_for_the_teacher(taking, api):
    release = hold(taking, ANSWERS)
    taking.keyboard.type("cat\n")
    api.post("/api/tests/1/close")
    release()
    expect(taking.locator("h2")).to_have_text("This test is not open.")
    expect(taking.locator(".spell .problem")).to_contain_text("You wrote cat.")


def test_a_device_says_only_the_word_whose_number_is_shown(pupil, api):
    api.post("/api/tests/1/open", json={"read_by": "device"})
    go(pupil, "#/test/1", "Test: pets")
    pupil.evaluate(VOICES, [{"lang": "en-GB", "localService": True}])
    press(pupil, "Start")
    release = hold(pupil, ANSWERS)
    pupil.keyboard.type("cat\n")
    press(pupil, "Word 4: to do")
    release()
    expect(pupil.get_by_role("button", name="Hear it again")).to_be_visible()
    assert [text.split(".")[0] for text, _ in pupil.evaluate("spoken")] == ["cat", "hen"]


def test_practice_says_that_it_is_checking_and_takes_no_more_letters(pupil):
    go(pupil, "#/spell/pets", "Spell")
    press(pupil, "Cover it")
    release = hold(pupil, "**/tries")
    pupil.keyboard.type("cat\n\ndog\n")
    expect(pupil.get_by_label("Write the word")).to_have_value("cat")
    expect(pupil.get_by_role("button", name="Checking…")).to_be_visible()
    release()
    expect(pupil.locator(".spell-word")).to_have_text("dog")
    press(pupil, "Cover it")
    pupil.keyboard.type("dog")
    press(pupil, "Check")
    expect(pupil.locator(".spell-word")).to_have_text("fish")
