import pytest

from penname.language.misspellings import MISSPELLINGS
from penname.language.spelling import american, corrected, is_known
from penname.language.wordlists import pairs

AMERICAN = pairs("""colour>color Favourites>Favorites HONOURED>HONORED centre>center
    centred>centered organisations>organizations realising>realizing analysed>analyzed
    travelled>traveled defence>defense fulfil>fulfill sceptical>skeptical
    manoeuvring>maneuvering""")
CORRECTED = pairs("""recieve>receive Definately>Definitely alot>a_lot dont>don't im>I'm
    tollerance>tolerance transfering>transferring""")


@pytest.mark.parametrize(("british", "expected"), AMERICAN.items())
def test_british_spellings_become_american_in_the_same_case(british, expected):
    assert american(british) == expected


@pytest.mark.parametrize(
    "word",
    [
        "color",
        "four",
        "surprise",
        "advertise",
        "exercise",
        "otherwise",
        "analyses",
        "fulfilled",
        "",
    ],
)
def test_american_and_ambiguous_words_stay(word):
    assert american(word) is None


@pytest.mark.parametrize(("wrong", "expected"), CORRECTED.items())
def test_misspellings_are_corrected(wrong, expected):
    assert corrected(wrong) == expected


@pytest.mark.parametrize(
    "word", ["receive", "cant", "wont", "colour", "kubernetes", "Tollerance", "IM", "naïve", ""]
)
def test_words_names_and_jargon_are_not_corrected(word):
    assert corrected(word) is None


def test_known_words():
    assert all(map(is_known, ["house", "Houses", "colour", "isn't", "teacher's"]))
    assert not any(map(is_known, ["recieve", "dont", "xqzzy", ""]))


def test_every_listed_correction_is_spelled_right():
    assert [w for right in MISSPELLINGS.values() for w in right.split() if not is_known(w)] == []
