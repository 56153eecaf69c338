"""Abbreviations, chat spellings and hyphens. The lists are model-written."""

import re
from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence
from penname.language.wordlists import pairs
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import after, before, cased_like, edit, matches, stands_free

_CHAT = pairs("""
    imo>in_my_opinion imho>in_my_humble_opinion btw>by_the_way afaik>as_far_as_I_know
    iirc>if_I_remember_correctly fwiw>for_what_it's_worth tbh>to_be_honest idk>I_don't_know
    otoh>on_the_other_hand asap>as_soon_as_possible irl>in_real_life
    gonna>going_to dunno>don't_know kinda>kind_of sorta>sort_of outta>out_of lotta>lot_of
    lemme>let_me gimme>give_me cuz,coz,b/c>because tho>though altho>although thru>through
    ppl>people pls,plz>please thx,thanx>thanks w/o>without w/>with prolly>probably
    til,'til>until nite>night
""")
_CHAT_WORD = re.compile(rf"(?<![^ (])(?:{'|'.join(_CHAT)})(?=[ ,!?)]|\.(?!\w)|$)", re.I)
_INITIALISMS = frozenset({"imo", "imho", "btw", "afaik", "iirc", "fwiw", "tbh", "otoh", "asap"})

# A pattern, and what it may become.
_ABBREVIATIONS = tuple(
    (re.compile(pattern), forms)
    for pattern, forms in [
        (r"(?<=[ (])(?<![a-z] )(?:e\.g\.?|eg\.?)[,:]?(?= \S)", ("for example,", "e.g.,", "e.g.")),
        (r"(?<=[ (])(?<![a-z] )(?:i\.e\.?|ie\.?)[,:]?(?= \S)", ("that is,", "i.e.,", "i.e.")),
        (r"(?<=\()for (?:example|instance),?(?= \w)", ("e.g.,",)),
        (r"(?<=, )(?<!etc, )(?<!etc\., )etc(?=\.$|\.?\)|\.\.\.)(?:\.(?=\)))?", ("and so on",)),
        (r"(?<=, )and so (?:on|forth)(?=\.$)", ("etc",)),
        (r"(?<= )etc(?=[),]| [a-z])", ("etc.",)),
        (r"(?<=[a-z] )vs\.?(?= [a-z])", ("versus", "vs.")),
        (r"(?<=[a-z] )versus(?= [a-z])", ("vs.",)),
        (r"(?<=[a-z] )(?:ok|OK|Ok|okay)(?=[ ,!?]|\.(?!\w))", ("okay", "OK")),
        (r"^(?:ok|OK|Ok|Okay)(?=,)", ("Okay", "OK")),
        (r"(?<= )approx\.?(?= [$\d])", ("approximately",)),
        (r"(?<= )esp\.(?= [a-z])", ("especially",)),
        (r"(?<=[ (])(?:aka|a\.k\.a\.?)(?= \S)", ("also known as",)),
        (r"(?<=[a-z] )info(?=[ ,]|\.(?!\w))", ("information",)),
        (r"(?<=\d )hrs(?=[ ,]|\.$)(?<!\d{4} hrs)", ("hours",)),
        (r"(?<=\d )mins(?=[ ,]|\.$)", ("minutes",)),
        (r"(?<=\d )yrs(?=[ ,]|\.$)", ("years",)),
    ]
)
_HINT = re.compile(
    r"e\.?g|i\.?e\b|\(for|etc|so on|so forth|vs|versus|ok\b|okay|approx"
    r"|esp\.|a\.?k\.?a|info\b|\d [hmy]",
    re.I,
)

# Both spellings of each are standard, and the first is the commoner.
_EITHER_SPELLING = pairs("""
    email>e-mail startup>start-up nonprofit>non-profit coworker>co-worker cofounder>co-founder
    ebook>e-book ecommerce>e-commerce coauthor>co-author nonexistent>non-existent
    nonfiction>non-fiction nontrivial>non-trivial preexisting>pre-existing tradeoff>trade-off
    healthcare>health_care dataset>data_set webpage>web_page smartphone>smart_phone
""")
_DATED_SPELLING = pairs("""
    web_site,web-site>website on-line>online off-line>offline co-operate>cooperate
    co-operation>cooperation co-ordinate>coordinate co-ordination>coordination re-use>reuse
    re-write>rewrite re-read>reread re-think>rethink re-open>reopen on-going>ongoing to-day>today
    to-morrow>tomorrow to-night>tonight week-end>weekend data-base>database life-style>lifestyle
    world-wide>worldwide pre-defined>predefined multi-national>multinational
""")
_SPELLINGS = {
    **{long: short for short, long in _EITHER_SPELLING.items()},
    **{s: long for s, long in _EITHER_SPELLING.items() if long.startswith(("co-", "non-", "e-c"))},
    **_DATED_SPELLING,
}
_SPELLING = re.compile(rf"(?<![^ (])({'|'.join(_SPELLINGS)})(s?)(?=[ ,;:!?)]|\.(?!\w)|$)")


def abbreviations(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for pattern, forms in _ABBREVIATIONS if _HINT.search(sentence.text) else ():
        for match in matches(pattern, sentence):
            for form in forms:
                if form != match.group():
                    yield edit(sentence, *match.span(), form, reason="abbreviation", risk=0.01)


def chat_spellings(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in matches(_CHAT_WORD, sentence):
        short, opens = match.group(), match.start() == 0
        is_initialism = short.lower() in _INITIALISMS
        if not (short.islower() or is_initialism or (opens and short.istitle())):
            continue
        if (
            sentence.text[: match.start()].lower().endswith(("the ", "an ", "drive "))
            and is_initialism
        ):
            continue  # the IMO is also an organization
        full = _CHAT[short.lower()]
        if short.lower() == "dunno" and not sentence.text[: match.start()].lower().endswith("i "):
            full = f"I {full}"
        if opens and is_initialism and sentence.text[match.end() :].startswith(" "):
            full += ","
        text = cased_like("A", full) if opens else full
        yield edit(sentence, *match.span(), text, reason="abbreviation", risk=0.01)


def chat_grammar(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """The chat spellings whose full form depends on their neighbours."""
    for token in sentence:
        if token.text not in {"u", "wanna", "got"}:
            continue
        previous, following = before(sentence, token), after(sentence, token)
        last, full = token, None
        if token.text == "u" and stands_free(sentence, token):
            verbs = {"can", "have", "are", "will", "want", "need", "know", "should", "do", "get"}
            is_you = following.lower in verbs or previous.lower in {"thank", "do", "can", "did"}
            full = "you" if is_you and previous.tag not in {"DT", "NN"} else None
        elif token.text == "wanna":
            full = "want to" if following.tag == "VB" else None
        elif following.text == "ta" and previous.lower in {"i", "you", "we", "they", "'ve"}:
            last, full = following, "got to" if previous.lower == "'ve" else "have to"
        if full:
            yield edit(sentence, token.start, last.end, full, reason="abbreviation", risk=0.01)


def hyphenation(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in matches(_SPELLING, sentence):
        yield edit(
            sentence, *match.span(), _SPELLINGS[match[1]] + match[2], reason="hyphen", risk=0.005
        )
