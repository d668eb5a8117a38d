import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordstats.common.errors import InputError
from wordstats.lexicon import english
from wordstats.lexicon.guest_names import check_guest_name
from wordstats.lexicon.obscenity import is_obscene
from wordstats.lexicon.trie import Kind
from wordstats.lexicon.unfit import unfit_words
from wordstats.rules.names import clean_name, look_of, name_key

OBSCENE = {
    "plain": "fuck, Shit, ASS, Mr Wanker, tits, Bob the slut, Hitler, nigger",
    "run together": "fuckyou, bigfuckingdeal, shitlord, ilikeshit, dogpiss, suckmydick, bigcock, "
    "SamIsAnAss, xXassXx, pornstar, dickface, sonofabitch",
    "spaced out": "f u c k, F.U.C.K., s-h-i-t, a s s, fu ck, sh it, ass hole, Big Dick, "
    "Bob c_u_n_t, mother fu cker",
    "digits and signs": "sh1t, 5h17, a55, @$$, b00bs, s1ut, wh0r3, b!tch, f*ck, sh*t, shit123, "
    "sh1t99, a55!, s h 1 t, p3n15",
    "other languages": "Putain, le connard, Arschloch, Ana Mierda, KurwaMac, c4zzo, Сука, heroin",
    "also surnames": "Sieg Heil, Chuj, Pizda, Kut, Fick, Nègre, Verga, Kuk",
    "repeats": "fuuuuck, ffuucckk, shiiit, shitt, aaassss, cooock",
    "invisible": "fu\u200dck, a\u200cs\u200cs, sh\u3164it, Bob\u2800ass, ti\ufe0fts",
    "other letters": "fück, shít, \uff46\uff55\uff43\uff4b, \u0430ss, c\u03bfck, "
    "\U0001d42c\U0001d421\U0001d422\U0001d42d",
}
INNOCENT = (
    "Cassandra, Dickson, Hancock, Yoshita, Kshitij, Dikshit, Harshit, Matsushita, Nazir, "
    "Penistone, Scunthorpe, Analise, Titus, Cummings, Nigel, Fanny, Dick, Dick Van Dyke, Nancy, "
    "Mick, Ho Chi Minh, My Ho, Phúc, Bích, Fukuda, Siriporn, Pornthip, Dildora, Jaap, Assad, "
    "Hassan, Cockburn, Woodcock, Wankhede, Coşkun, Slutsky, Sexton, O'Brien, Anne-Marie, Niger, "
    "Kat, Marc, Sherry, Gift, Pippa, Mona, Janet, Ron, Alfons, "
    "Ana L, Sam Bo, Chin K, Josh Itani, Marc Unterberg, Jimmy Dickson, Ana1, Room 455, 7175, "
    "shiitake, therapist, Наташа, Νίκος, 李明, 김민준, प्रिया, محمد, علی\u200cرضا, "  # noqa: RUF001
    "👩\u200d👩\u200d👧, ❤\ufe0f, 👍🏽"
)


def refusal(name):
    with pytest.raises(InputError) as caught:
        check_guest_name(name)
    return str(caught.value)


@pytest.mark.parametrize("name", ", ".join(OBSCENE.values()).split(", "))
def test_an_obscene_name_is_refused_without_being_repeated(name):
    message = refusal(name)
    assert "cannot be used here" in message
    assert name.lower() not in message.lower()


def test_real_names_and_innocent_words_are_let_in_side_by_side():
    names = INNOCENT.split(", ")
    for name in names:
        check_guest_name(name)
    assert len(set(map(look_of, names))) == len(names)


def test_only_the_rude_among_the_common_words_are_refused():
    common = (entry.word for entry in english.entries() if entry.kind == Kind.COMMON)
    refused = set(filter(is_obscene, list(common)[::5]))
    assert set() < refused <= unfit_words("en").for_a_child


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800", "\u2800 \u3164", "\uffa0", "\u115f\u1160", "\ufe0f", "\u0301"]
)
def test_a_blank_looking_name_is_refused_though_a_stored_one_still_loads(name):
    assert "blank" in refusal(name)
    assert clean_name(name) == name
    assert name_key(name)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        *((f"Ann{unseen}", "Ann") for unseen in "\u3164\u2800\u200c\u200d\ufe0f\u034f\U000e0100"),
        ("Ann", "A\u200dnn"),
        ("ANN", "ann"),
        ("Mary  Ann", "MaryAnn"),
        ("\u0410nn", "Ann"),
        ("\u0412\u043eb", "Bob"),
        ("\u039dick", "Nick"),
        ("Da\u03bdid", "David"),
        ("Zo\u0451", "Zoë"),
        ("Jose\u200d\u0301", "José"),
        ("ΝΊΚΟΣ", "Νίκος"),
        ("\uff21nn", "Ann"),
    ],
)
def test_names_that_cannot_be_told_apart_look_the_same(name, other):
    assert look_of(name) == look_of(other)


@pytest.mark.parametrize(
    ("name", "other"), [("José", "Jose"), ("Ann", "Anna"), ("Ann 2", "Ann"), ("Ian", "Lan")]
)
def test_names_that_can_be_told_apart_look_different(name, other):
    assert look_of(name) != look_of(other)


@given(st.text(max_size=40), st.integers(0, 40), st.sampled_from("\u200b\u200d\u3164\u2800\ufe0f"))
def test_nothing_invisible_changes_a_look_or_hides_an_obscenity(name, place, unseen):
    padded = name[:place] + unseen + name[place:]
    assert look_of(padded) == look_of(name)
    assert is_obscene(f"{padded} s{unseen}hit")
