"""The files that tools/languages builds."""

# ruff: noqa: E501, RUF001 (a language is one line, and its letters that look like Latin ones are meant)

import pytest

from wordstats.lexicon.english import COMMON_LEVEL, WordFlag, licences
from wordstats.lexicon.ready_made import FOLDER, in_memory
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.settings import READY_MADE

# Common words, as they are shown; rarer inflected forms; names and abbreviations; a swear word's form.
KNOWN = {
    "french": ("pas très chevaux école", "mangeâmes finissiez", "marseille nicolas sncf etc km", "merdes"),
    "spanish": ("niño árboles tuvieron", "cantabais comiésemos", "madrid javier etc onu", "mierdas"),
    "german": ("Haus Häuser Straße ging Auto", "lachtest kleinstem", "berlin peter köln usw gmbh", "arschlöcher"),
    "italian": ("sempre città uomini", "parlavate dormissimo", "milano giuseppe ecc onu", "cazzi"),
    "portuguese": ("não coração fizeram ônibus", "falávamos comêsseis", "lisboa joão etc onu", "merdas"),
    "dutch": ("huis kinderen tijd liep", "tafeltjes wandelden", "amsterdam willem enz bijv", "hoeren"),
    "swedish": ("hus barnen går över", "hästarnas hundarnas", "stockholm göteborg osv etc", "knullade"),
    "polish": ("łaska laska ludzie był", "czytałyście stołami", "kraków piotr itd pkp", "kurwami"),
    "russian": ("дом люди сказала", "читавшими котами", "москва иван ссср сша", "жопой"),
}  # fmt: skip


@pytest.fixture(params=READY_MADE)
def language(request):
    return in_memory(request.param)


def entries(language, column):
    fold = language.file.alphabet.fold
    return {word: language.entry(fold(word)) for word in KNOWN[language.name][column].split()}


def test_everyday_words_are_common_and_shown_as_they_are_written(language):
    for word, entry in entries(language, 0).items():
        assert entry, word
        assert entry.level <= COMMON_LEVEL, word
        assert (entry.spelling or entry.word) == word


def test_rare_inflected_forms_are_accepted_but_not_common(language):
    for word, entry in entries(language, 1).items():
        assert entry, word
        assert entry.level > COMMON_LEVEL, word


def test_names_and_abbreviations_are_refused(language):
    assert [word for word, entry in entries(language, 2).items() if entry] == []


def test_a_swear_words_forms_are_accepted_but_never_suggested(language):
    assert [entry and entry.flags for entry in entries(language, 3).values()] == ["x"]


def test_a_file_is_sorted_and_is_what_its_heading_says(language):
    file = language.file
    rows = [line.split("\t") for line in file.lines().decode().splitlines()]
    words = [word for word, _, _, _ in rows]
    common = [marks for _, level, marks, _ in rows if int(level) <= COMMON_LEVEL and marks != "x"]

    assert file.alphabet == LANGUAGES[READY_MADE[language.name]].alphabet
    assert words == sorted(set(words))
    assert file.alphabet.is_playable("".join(words))
    assert (len(words), len(common)) == (file.words, file.common)
    for mark in WordFlag.LONG_WORD, WordFlag.SECRET:
        assert sum(mark in row[2] for row in rows) == sum(mark in marks for marks in common) > 1000


def test_each_language_has_its_sources_licence():
    assert {f"hunspell-{code}" for code in READY_MADE.values()} <= licences().keys()


def test_all_the_languages_fit_in_twelve_megabytes():
    assert sum((FOLDER / f"{code}.tsv.xz").stat().st_size for code in READY_MADE.values()) < 12e6
