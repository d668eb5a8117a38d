import pytest
from playwright.sync_api import expect

from tests.browser.visitors import (
    DESKTOP,
    MARKUP,
    assert_fits,
    go,
    new_tab,
    press,
)

# Headless Chromium has no voices, so the device's are stood in for.
VOICES = """voices => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, lang }) => spoken.push([text, lang]);
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


@pytest.fixture(autouse=True)
def week(wordstats, tmp_path):
    file = tmp_path / "week.txt"
    file.write_text("été\tIl fait chaud en été.\ngarçon\tUn garçon joue.\n", encoding="utf-8")
    wordstats("words", "add", file, "--name", "week 1", "--language", "fr")


def write(page, typed):
    page.get_by_label("Write the word").fill(typed)
    page.keyboard.press("Enter")


def test_a_pupil_looks_covers_and_writes_on_a_phone(visit):
    page = visit("#/spell")
    expect(page.locator(".spell-word[lang=fr]")).to_have_text("été")
    expect(page.get_by_label("Listen")).to_be_hidden()
    press(page, "Cover it")
    assert "été" not in page.locator("main").inner_html()
    field = page.get_by_label("Write the word")
    expect(field).to_be_focused()
    for name in ("autocorrect", "autocapitalize", "autocomplete", "spellcheck"):
        assert field.get_attribute(name) in ("off", "false")
    page.get_by_role("button", name="é").tap()
    page.keyboard.type("te")
    press(page, "Check")
    expect(page.locator(".differs")).to_have_text(["eé"])
    assert_fits(page)
    page.reload()
    expect(page.locator(".spell-word")).to_have_text("garçon")
    for word in ("garçon", "été"):
        press(page, "Cover it")
        write(page, word)
    expect(page.locator("main")).to_contain_text("1 of 2 words right first time")
    press(page, "Keep practising")
    expect(page.locator("main")).to_contain_text("Word 1 of 1")


def test_a_word_is_spoken_only_by_a_local_voice_of_its_language(visit):
    page = visit("#/spell/week%201")
    expect(page.locator(".spell-word")).to_be_visible()
    others = [{"lang": "fr-FR", "localService": False}, {"lang": "en-GB", "localService": True}]
    page.evaluate(VOICES, others)
    expect(page.get_by_label("Listen")).to_be_hidden()
    page.evaluate(VOICES, [*others, {"lang": "fr-CA", "localService": True}])
    page.get_by_label("Listen").check()
    expect(page.locator("main")).to_contain_text("Il fait chaud en ___.")
    write(page, "été")
    expect(page.locator("main")).to_contain_text("Un ___ joue.")
    expect(page.get_by_label("Write the word")).to_be_focused()
    assert page.evaluate("spoken") == [["été", "fr-CA"], ["garçon", "fr-CA"]]
    late = f"setTimeout({VOICES}, 700, [{{ lang: 'fr-FR', localService: true }}])"
    page.add_init_script(late)
    none_yet = "speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    page.add_init_script(f"setInterval(() => {none_yet}, 50)")
    page.reload()
    expect(page.locator("main")).to_contain_text("Listen, and write the word")


def test_a_tab_that_has_fallen_behind_catches_up_and_stores_no_miss(visit, api):
    page = visit("#/spell")
    press(page, "Cover it")
    other = new_tab(page, page.url)
    press(other, "Cover it")
    write(other, "été")
    expect(other.locator(".spell-word")).to_have_text("garçon")
    write(page, "ete")
    expect(page.locator(".spell-word")).to_have_text("garçon")
    rows = api.get("/api/stats/spelling?words=week 1").json()["data"]
    assert [row["tries"] for row in rows] == [1, 0]


def test_the_owner_opens_a_pupils_misspellings_and_saves_the_class(visit, wordstats):
    page = visit(device=DESKTOP)
    expect(page.locator("h1")).to_contain_text("Hello")
    wordstats("players", "add", "bob")
    wordstats("spell", "--player", "ann", input=f"{MARKUP}\ngarçon\n")
    go(page, "#/stats/spelling?words=week%201", "Spelling")
    expect(page.get_by_role("row", name="Have not practised")).to_have_text("Have not practisedbob")
    page.get_by_role("button", name="ann, été: shaky").click()
    expect(page.locator(".matrix-opened")).to_contain_text(f"Wrote: {MARKUP}.")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".matrix-opened")).to_contain_text("ann, garçon: secure")
    assert_fits(page)
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as CSV").click()
    assert '"ann","garçon","secure",1,1' in saving.value.path().read_text(encoding="utf-8")
