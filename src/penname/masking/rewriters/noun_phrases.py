"""Genitives, compounds and comparatives."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import pairs, words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import (
    after,
    before,
    cased_like,
    child_of,
    copy,
    edit,
    head_of,
    stands_free,
)
from penname.masking.rewriters.grammar import (
    COMMON_NOUNS,
    ends_phrase,
    phrase,
    simple_noun_phrase,
    whole,
)

# Nouns that name a part or a property, so that both genitives say who or what has it.
_ATTRIBUTES = words("""name names value values success failure size future history purpose goal
    goals mission needs interests role quality growth performance reputation price owner owners
    founder founders members leader leaders employees customers assets shares stock revenue profits
    budget behavior behaviour opinion opinions views life lives death health safety security privacy
    rights identity location design structure content contents title author population economy
    culture development progress potential impact effectiveness strength strengths benefits features
    policies policy actions work efforts resources staff website face eyes voice body head capital
    citizens government people nature worth""")
_OWNERS = words("""company business startup firm organization organisation government country nation
    city state school university team project product program agency community family child
    children customer customers client clients user users employee employees student students
    author founder founders owner investor investors patient person corporation site website world
    book department committee board court president group industry market system""")
_MEASURES = words("cost costs price prices rate rates level levels quality process methods")
_MEASURED = words("""production development inflation unemployment growth interest energy oil fuel
    water air education labor food housing transportation maintenance construction software service
    income crime poverty stress risk hiring registration application design manufacturing""")
_INFLECTED = {
    adjective: (f"{stem}er", f"{stem}est")
    for adjective, stem in pairs("""
        simple>simpl clear>clear friendly>friendli costly>costli risky>riski narrow>narrow
        gentle>gentl quiet>quiet clever>clever healthy>healthi wealthy>wealthi lively>liveli
        deadly>deadli subtle>subtl strict>strict fair>fair remote>remot severe>sever
        polite>polit shallow>shallow humble>humbl lonely>loneli tricky>tricki
    """).items()
}
_ALWAYS_ER = pairs("""easy>easier happy>happier cheap>cheaper quick>quicker safe>safer fast>faster
    strong>stronger hard>harder smart>smarter busy>busier""")
_ANALYTIC = {
    form: f"{degree} {adjective}"
    for adjective, forms in _INFLECTED.items()
    for degree, form in zip(("more", "most"), forms, strict=True)
    if adjective in words("friendly costly remote severe polite subtle clever humble lively")
}


def genitive_to_of(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "the company's value" into "the value of the company"."""
    for marker in sentence:
        owner = before(sentence, marker)
        noun = head_of(owner)
        if marker.tag != "POS" or owner.dep != "poss" or noun.lower not in _ATTRIBUTES:
            continue
        possessor, owned = phrase(owner)[:-1], sentence.tokens[marker.index + 1 : noun.index + 1]
        if not possessor or not 0 < len(owned) <= 3 or not _is_closed(sentence, noun):
            continue
        if possessor[0].tag not in {"DT", "PRP$"} or possessor[-1] is not owner:
            continue
        if any(t.tag not in {"JJ", "NN", "NNS"} or t.text == "own" for t in owned):
            continue
        if owner.lower in _OWNERS and noun.dep != "conj" and stands_free(sentence, possessor[0]):
            article = cased_like(possessor[0].text, "the ")
            pieces = article, whole(owned), " of ", copy(possessor[0], owner, "lower")
            yield edit(
                sentence, possessor[0].start, noun.end, *pieces, reason="genitive", risk=0.02
            )


def of_to_genitive(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for article, noun, owner in _of_phrases(sentence):
        possessor = simple_noun_phrase(owner, 3)
        if noun.lower not in _ATTRIBUTES or owner.lower not in _OWNERS or not possessor:
            continue
        if possessor[0].tag not in {"DT", "PRP$"} or possessor[0].index != noun.index + 2:
            continue
        if noun.lower in {"head", "face", "people", "nature", "benefits", "eyes"}:
            continue  # "the head of the team" is no part of its body
        marker = "' " if owner.tag == "NNS" and owner.text.endswith("s") else "'s "
        first = copy(possessor[0], owner, "upper" if article.text == "The" else None)
        pieces = first, marker, copy(after(sentence, article), noun)
        yield edit(sentence, article.start, owner.end, *pieces, reason="genitive", risk=0.02)


def compound_and_of(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "the cost of production" and "the production cost"."""
    for article, noun, measured in _of_phrases(sentence):
        if (
            noun.text in _MEASURES
            and measured.text in _MEASURED
            and measured.index == article.index + 3
        ):
            pieces = copy(measured), " ", copy(noun)
            yield edit(sentence, noun.start, measured.end, *pieces, reason="compound", risk=0.03)
    for noun in sentence:
        measured = before(sentence, noun)
        if noun.text not in _MEASURES or measured.text not in _MEASURED:
            continue
        if before(sentence, measured).lower == "the" and _is_closed(sentence, noun):
            pieces = copy(noun), " of ", copy(measured)
            yield edit(sentence, measured.start, noun.end, *pieces, reason="compound", risk=0.03)


def comparatives(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for word in sentence:
        previous = before(sentence, word)
        if word.text in _ANALYTIC and stands_free(sentence, word):
            if (
                previous.tag != "CC"
                and previous.lower != "more"
                and after(sentence, word).tag not in {"CC", ","}
            ):
                text = _ANALYTIC[word.text]
                yield edit(sentence, word.start, word.end, text, reason="comparative", risk=0.02)
        elif previous.text == "more" and previous.head is word and word.dep == "acomp":
            # Before a noun, "more simple tools" may count the tools.
            form = _ALWAYS_ER.get(word.text) or _INFLECTED.get(word.text, ("",))[0]
            if form and not word.child("conj") and before(sentence, previous).text != "and":
                yield edit(
                    sentence, previous.start, word.end, form, reason="comparative", risk=0.01
                )


def _of_phrases(sentence: Sentence) -> Iterator[tuple[Token, Token, Token]]:
    """The article and both nouns of "the (adjective) X of ... Y"."""
    for of in sentence:
        noun = before(sentence, of)
        if of.text != "of" or of.head is not noun or noun.tag not in COMMON_NOUNS:
            continue
        article, second = child_of(noun, "det"), child_of(of, "pobj")
        if article.lower != "the" or noun.index - article.index > 2 or noun.dep == "conj":
            continue
        if second.text and _is_closed(sentence, second) and not noun.child("conj", "relcl"):
            yield article, noun, second


def _is_closed(sentence: Sentence, noun: Token) -> bool:
    """Whether nothing after the noun could belong to it."""
    following = after(sentence, noun)
    if any(child.index > noun.index and child.dep != "punct" for child in noun.children):
        return False
    closes = following.tag in {"VBZ", "VBP", "VBD", "MD"} or ends_phrase(sentence, noun)
    if following.text == ",":
        closes = after(sentence, following).tag in {"PRP", "CC"}
    return closes and stands_free(sentence, noun)
