"""The files that tools/languages builds."""

# ruff: noqa: E501, RUF001 (a language is one line, and its letters that look like Latin ones are meant)

import pytest

from tools.languages.reviews import Review
from tools.languages.sources import DEBIAN_VERSIONS
from wordstats.lexicon.english import COMMON_LEVEL, DATA, WordFlag, licences
from wordstats.lexicon.ready_made import in_memory
from wordstats.lexicon.unfit import unfit_words
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.settings import READY_MADE

# Common words, as they are shown; rarer inflected forms; names and abbreviations; a swear word's form.
KNOWN = {
    "french": ("pas très chevaux école", "mangeâmes finissiez", "marseille nicolas sncf etc km", "merdes"),
    "spanish": ("niño árboles tuvieron", "cantabais comiésemos", "madrid javier etc onu", "mierdas"),
    "german": ("Haus Häuser Straße ging Herbst Freund dauern fest", "lachtest kleinstem", "berlin peter köln usw gmbh", "arschlöcher"),
    "italian": ("sempre città uomini", "parlavate dormissimo", "milano giuseppe ecc onu", "cazzi"),
    "portuguese": ("não coração fizeram ônibus", "falávamos comêsseis", "lisboa joão etc onu", "merdas"),
    "dutch": ("huis kinderen tijd liep", "tafeltjes wandelden", "amsterdam willem enz bijv", "hoeren"),
    "swedish": ("hus barnen går över", "hästarnas hundarnas", "stockholm göteborg osv etc", "knullade"),
    "polish": ("łaska ludzie był", "czytałyście stołami", "kraków piotr itd pkp", "kurwami"),
    "russian": ("дом люди сказала", "читавшими котами", "москва иван ссср сша", "жопой"),
}  # fmt: skip
# Each stands for a kind that a rule of the build could lose: titles, short compounds, diminutives,
# attached pronouns, the forms of a name, and what looks like a numeral or a symbol.
EASILY_LOST = {
    "french": "maman papa monsieur madame docteur professeur maîtresse",
    "german": "Bahnhof Fußball Flugzeug Hochzeit Haustier Mitglied Vorteil Lehrgang",
    "spanish": "gatito abuelita pingüino vámonos dímelo",
    "italian": "qui mai gattino",
    "swedish": "liv livet",
    "dutch": "mei juni gastheer",
}
# Unfit words, names and English words that frequency alone would make targets.
NEVER_TARGETS = {
    "french": "nique sperme fiat user iii",
    "german": "Themse",
    "russian": "педофила негр опель",
}


@pytest.fixture(params=READY_MADE)
def language(request):
    return in_memory(request.param)


def entries(language, column):
    fold = language.file.alphabet.fold
    return {word: language.entry(fold(word)) for word in KNOWN[language.name][column].split()}


def test_everyday_words_are_common_and_shown_as_they_are_written(language):
    for word, entry in entries(language, 0).items():
        assert entry, word
        assert (entry.level <= COMMON_LEVEL, entry.is_read) == (True, True), word
        assert entry.spelling == word


@pytest.mark.parametrize("name", EASILY_LOST)
def test_everyday_words_that_a_dictionary_hides_are_accepted(name):
    language = in_memory(name)
    entries = [language.entry(language.file.alphabet.fold(w)) for w in EASILY_LOST[name].split()]
    assert [entry and entry.spelling for entry in entries] == EASILY_LOST[name].split()


def test_a_learners_words_are_accepted(language):
    words = Review(READY_MADE[language.name]).learners_words
    refused = [word for word in words if not language.entry(language.file.alphabet.fold(word))]
    assert len(words) == 500
    assert len(refused) <= 5, refused


@pytest.mark.parametrize("name", NEVER_TARGETS)
def test_frequent_but_unfit_words_are_never_suggested(library, name):
    dictionary = library.dictionary(name)
    words = map(dictionary.alphabet.fold, NEVER_TARGETS[name].split())
    assert list(filter(dictionary.may_suggest, words)) == []


def test_the_files_agree_with_the_verdicts(language):
    """So a verdict that is changed without a new build is noticed."""
    review, fold = Review(READY_MADE[language.name]), language.file.alphabet.fold
    unfit = unfit_words(READY_MADE[language.name]).for_a_child
    suggested = {entry.spelling.lower() for entry in language.flagged(WordFlag.READ)}
    listed = {word: review.of(word) for word in review.of_bases | review.of_forms}
    assert [word for word in suggested & listed.keys() if not listed[word].may_suggest] == []
    assert unfit.isdisjoint(map(fold, suggested))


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
    common = [flags for _, level, flags, _ in rows if int(level) <= COMMON_LEVEL and "r" in flags]

    assert file.alphabet == LANGUAGES[READY_MADE[language.name]].alphabet
    assert words == sorted(set(words))
    assert file.alphabet.is_playable("".join(words))
    assert (len(words), len(common)) == (file.words, file.common)
    assert file.sources.items() <= DEBIAN_VERSIONS.items()
    for flag in WordFlag.LONG_WORD, WordFlag.SECRET, WordFlag.CHILD, WordFlag.CHILD_SECRET:
        assert sum(flag in row[2] for row in rows) == sum(flag in flags for flags in common) > 1000


def test_each_language_has_its_sources_licence():
    assert {f"hunspell-{code}" for code in READY_MADE.values()} <= licences().keys()


def test_the_word_data_fits_in_fourteen_megabytes():
    assert 5e6 < sum(file.stat().st_size for file in DATA.rglob("*.xz")) < 14e6
