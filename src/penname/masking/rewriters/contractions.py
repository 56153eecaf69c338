"""Contractions, both ways."""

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
    edit,
    head_of,
    is_word,
    stands_free,
)

_PERSONAL = words("i you he she it we they")
_HOSTS = _PERSONAL | words("that there here who what where how")
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_PLAIN_CLITICS = pairs("'m>am 're>are 've>have 'll>will")
_NEGATABLE = words("do does did is are was were has have had would could should")
_IRREGULAR_NEGATIVES = pairs("ca>cannot wo>will_not")
_CLITIC_HOSTS = {
    "am": ("'m", words("i")),
    "are": ("'re", words("you we they")),
    "is": ("'s", words("he she it that there")),
    "has": ("'s", words("he she it that there")),
    "have": ("'ve", words("i you we they")),
    "will": ("'ll", _PERSONAL),
    "would": ("'d", _PERSONAL - {"it"}),
    "had": ("'d", _PERSONAL - {"it"}),
}
_ONLY_PERFECT = words("been got gotten had become happened come seemed existed occurred")
_ONLY_STATE = words("""supposed called based meant located related designed intended known tired
    interested worried complicated married scared bound allowed considered required""")
_TWO_OBJECTS = words("""given told asked offered paid charged shown taught sent named owed granted
    denied left awarded promised handed sold made""")
_BASE_OR_PARTICIPLE = words("""put set let cut hit hurt quit read run come become shut spread cost
    bet cast split overcome""")
# After these the verb may stand before a gap, where it takes stress: "how hard it is to say".
_OPENS_GAP = words("what whatever how however who whoever where wherever which as than like")


def expand_contractions(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Negative questions stay: "Why do you not" does not mean "Why don't you"."""
    if "'" not in sentence.text:
        return
    for clitic in sentence:
        host = before(sentence, clitic)
        if "'" not in clitic.text or host.end != clitic.start:
            continue
        if not clitic.text.islower() or not stands_free(sentence, host, clitic):
            continue
        if clitic.text == "n't":
            if full := _full_negative(sentence, host):
                yield _contraction(sentence, host, clitic, cased_like(host.text, full))
        elif verb := _full_verb(sentence, host, clitic):
            subject = "I" if host.text == "i" else host.text
            yield _contraction(sentence, host, clitic, f"{subject} {verb}")


def expand_doubtful_contractions(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Where no rule is sure, the parser's guess. Too rough for any recipe but the 2017 one."""
    for clitic in sentence:
        host, verb = before(sentence, clitic), head_of(clitic)
        if host.end != clitic.start or clitic.tag == "POS" or not is_word(host):
            continue
        perfect = clitic.dep == "aux" and verb.tag in {"VBN", "VBD"}
        guesses = {"'s": "has" if perfect else "is", "'d": "had" if perfect else "would"}
        full = "us" if host.lower == "let" else (guesses | _PLAIN_CLITICS).get(clitic.text)
        if full and clitic.text.startswith("'"):
            yield _contraction(sentence, host, clitic, f"{host.text} {full}")


def contract_negatives(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for negation in sentence:
        verb = before(sentence, negation)
        if negation.text != "not" or not stands_free(sentence, verb, negation):
            continue
        if after(sentence, negation).lower in {"only", "just", "merely", "to", "but"}:
            continue
        if verb.lower in {"have", "has", "had", "do", "does", "did"} and verb.dep != "aux":
            continue
        stem = {"can": "ca", "will": "wo"}.get(verb.lower) if verb.tag == "MD" else None
        stem = verb.lower if verb.lower in _NEGATABLE else stem
        if stem and not verb.text.isupper() and not _is_inverted(sentence, verb):
            yield _contraction(sentence, verb, negation, cased_like(verb.text, f"{stem}n't"))


def contract_verbs(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for verb in sentence:
        if verb.text not in _CLITIC_HOSTS:
            continue
        clitic, hosts = _CLITIC_HOSTS[verb.text]
        host = before(sentence, verb)
        if host.lower not in hosts or host.dep not in _SUBJECTS or host.tag == "WDT":
            continue
        if stands_free(sentence, host, verb) and _is_unstressed(sentence, host, verb):
            subject = "I" if host.text == "i" else host.text
            yield _contraction(sentence, host, verb, subject + clitic)


def _contraction(sentence: Sentence, first: Token, last: Token, text: str) -> Candidate:
    return edit(sentence, first.start, last.end, text, reason="contraction", risk=0.004)


def _full_negative(sentence: Sentence, verb: Token) -> str | None:
    if _is_inverted(sentence, verb) or after(sentence, verb, 2).lower in {"only", "just"}:
        return None
    if verb.lower in _NEGATABLE:
        return f"{verb.lower} not"
    return _IRREGULAR_NEGATIVES.get(verb.lower)


def _is_inverted(sentence: Sentence, verb: Token) -> bool:
    following, previous = after(sentence, verb, 2), before(sentence, verb)
    if following.lower in _PERSONAL | {"there"} or previous.lower == "why":
        return True
    if previous.lower in _PERSONAL:
        return False
    subject = child_of(head_of(verb) if verb.dep.startswith("aux") else verb, *_SUBJECTS)
    if subject.text and subject.index < verb.index and "?" not in sentence.text:
        return False
    return not (verb.lower == "do" and following.tag == "VB")  # a command


def _full_verb(sentence: Sentence, host: Token, clitic: Token) -> str | None:
    if clitic.text == "'ve" and host.tag == "MD":
        return "have"
    if host.lower not in _HOSTS:
        return None
    if clitic.text in _PLAIN_CLITICS:
        return _PLAIN_CLITICS[clitic.text]
    following = after(sentence, clitic)
    while following.tag == "RB" and following.lower not in {"better", "rather", "best"}:
        following = after(sentence, following)
    if clitic.text == "'d":
        return _would_or_had(following) if host.lower in _PERSONAL else None
    if clitic.text != "'s" or (host.tag.startswith("W") and following.tag in {"PRP", "DT"}):
        return None  # "What's he want?"
    if host.lower in {"there", "here"} and child_of(clitic, "attr", "nsubj").tag == "NNS":
        return None
    return _is_or_has(following)


def _would_or_had(following: Token) -> str | None:
    if following.lower in _BASE_OR_PARTICIPLE:
        return None
    if following.lower in {"better", "best", "been"}:
        return "had"
    if following.tag in {"VBN", "VBD"}:
        return "had"
    looks_past = following.lower.endswith("ed") and not following.lower.endswith("eed")
    return (
        "would"
        if following.lower == "rather" or (following.tag == "VB" and not looks_past)
        else None
    )


def _is_or_has(following: Token) -> str | None:
    if following.lower in _ONLY_PERFECT:
        return "has"
    if following.lower in _ONLY_STATE:
        takes_object = following.child("dobj", "ccomp") or following.lower in {"known", "meant"}
        return None if takes_object else "is"
    if following.tag in {"VBN", "VBD"} and following.child("dobj"):
        return None if following.lower in _TWO_OBJECTS else "has"  # a passive takes no object
    unsure = following.tag in {"VBN", "VBD", "VB", "VBP"} or following.lower.endswith("ed")
    return (
        None if unsure or following.lower in _BASE_OR_PARTICIPLE or not is_word(following) else "is"
    )


def _is_unstressed(sentence: Sentence, host: Token, verb: Token) -> bool:
    following = after(sentence, verb)
    if not is_word(following) or following.tag == "CC" or following.lower in {"n't", "nt"}:
        return False
    if before(sentence, host).lower in {"and", "or"} and host.lower == "i" and verb.text != "am":
        return host.index == 1 or before(sentence, host, 2).text == ","
    if verb.dep in {"aux", "auxpass"}:
        if verb.text in {"has", "had"}:
            return following.lower == "been"  # elsewhere "'s" and "'d" could be misread
        return head_of(verb).index > verb.index and head_of(verb).lower not in _BASE_OR_PARTICIPLE
    recent = sentence.tokens[max(host.index - 4, 0) : host.index]
    if verb.text not in {"am", "is", "are"} or any(token.lower in _OPENS_GAP for token in recent):
        return False
    return child_of(verb, "attr", "acomp").index > verb.index
