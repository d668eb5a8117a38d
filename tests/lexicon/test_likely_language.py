# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import pytest

from wordstats.lexicon.parsed_list import likely_language


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "école fenêtre garçon maison très"),
        ("fr", "été maison chat"),
        ("es", "año árbol casa niño"),
        ("es", "árbol canción casa día"),
        ("de", "Tür Straße Haus Bär"),
        ("de", "schön Bär Haus"),
        ("it", "città però così casa"),
        ("pt", "pão coração casa avó"),
        ("sv", "björn på äpple hus"),
        ("da", "æble øl på hus"),
        ("pl", "łaska żaba dom"),
        ("tr", "kır ağaç ev"),
        ("tr", "İstanbul şeker göz"),
        ("ru", "дом кошка мышь ёлка"),
        ("ru", "дом кошка"),
        ("uk", "дім кішка їжак"),
        ("el", "λόγος σπίτι"),
        (None, "because friend it’s"),
        (None, "café " + "plain " * 99),
        (None, "שלום בית"),
    ],
)
def test_the_letters_suggest_a_language(language, words):
    assert likely_language(words.split()) == language


@pytest.mark.parametrize("borrowed", ["soufflé", "café naïve cliché"])
def test_a_few_borrowed_words_leave_a_list_english(borrowed):
    assert likely_language(f"because friend people school {borrowed}".split()) is None
