"""Questions about a parse, each checked against the surface because attachments are often wrong."""

import re
from collections.abc import Sequence
from functools import lru_cache

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Copy
from penname.masking.rewriters.editing import at, child_of, copy, is_name, is_word
from penname.text import BlockKind

Stretch = Sequence[Token]

SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
SUBJECT_PRONOUNS = words("i you he she it we they")
FINITE = words("VBZ VBP VBD MD")
COMMON_NOUNS = words("NN NNS")
BE = words("am is are was were 'm 's 're be been being")
NEGATIVES = words("""not n't nt no never none nothing nobody neither nor hardly scarcely rarely
    seldom""")
QUANTIFIERS = words("""all every each any few many most only even both either everyone everybody
    everything anyone anybody anything""")
SUBORDINATORS = words("""if unless whether when whenever while because since although though until
    once after before whereas where wherever""")
ANAPHORS = words("""he him his she her hers it its they them their theirs this these those such
    himself herself itself themselves ones there then so same other others another""")
REPORTING = words("""say says said saying think thinks thought believe believes believed claim
    claims claimed suppose assume assumes assuming imagine hope hoped wish guess seem seems seemed
    told tell tells argue argues argued suggest suggests suggested feel feels felt doubt suspect
    heard according maybe perhaps hopefully allegedly apparently reportedly supposedly probably""")
_CLOSED_CLASSES = words("DT PRP PRP$ EX IN CC WDT WP WRB MD TO PDT RB")
_PLAIN_SENTENCE = re.compile(r"""[A-Z][^\[\]{}<>=?]*[\w)%]\.""")
_BREAKS = re.compile(r"[;:—–]|--| - |\.\.|[a-z]{3}[.!] [A-Z]|(?:^| )'")


@lru_cache(maxsize=2)  # many rules ask this of one sentence and its neighbour
def is_statement(sentence: Sentence) -> bool:
    """Running prose that ends in a full stop of its own: the only kind to restructure."""
    return (
        sentence.kind is BlockKind.PARAGRAPH
        and len(sentence.tokens) > 3
        and sentence.tokens[-1].text == "."
        and bool(_PLAIN_SENTENCE.fullmatch(sentence.text))
        and is_balanced(sentence.tokens)
    )


@lru_cache(maxsize=2)
def is_unbroken_statement(sentence: Sentence) -> bool:
    return is_statement(sentence) and not _BREAKS.search(sentence.text)


def is_balanced(stretch: Stretch) -> bool:
    depth = 0
    for token in stretch:
        depth += token.text.count("(") - token.text.count(")")
        if depth < 0:
            return False
    return depth == 0 and sum(token.text == '"' for token in stretch) % 2 == 0


def phrase(token: Token) -> list[Token]:
    """The token's subtree without punctuation at its edges, or nothing if it has holes."""
    found = token.subtree() if token.text else []
    while found and found[-1].text in {",", ".", ";", ":"}:
        found.pop()
    while found and found[0].text == ",":
        found.pop(0)
    whole = found and found[-1].index - found[0].index + 1 == len(found)
    return found if whole and is_balanced(found) else []


def simple_noun_phrase(token: Token, longest: int = 5) -> list[Token]:
    """A noun or pronoun with nothing hanging after it, and no negative or quantifier."""
    found = phrase(token)
    if not found or len(found) > longest or found[-1] is not token:
        return []
    plain = all(is_word(t) or t.text in {"-", "'s"} for t in found)
    nominal = token.tag.startswith("NN") or token.tag == "PRP"
    return found if plain and nominal and not has_any(found, NEGATIVES, QUANTIFIERS) else []


def has_any(stretch: Stretch, *lists: frozenset[str]) -> bool:
    return any(token.lower in listed for listed in lists for token in stretch)


def has_tag(stretch: Stretch, *prefixes: str) -> bool:
    return any(token.tag.startswith(prefixes) for token in stretch)


def finite_count(stretch: Stretch) -> int:
    return sum(token.tag in FINITE for token in stretch)


def finite_of(verb: Token) -> Token | None:
    """The word that carries a verb's tense: its first auxiliary, or itself."""
    first = verb.child("aux", "auxpass")
    carrier = first if first and first.index < verb.index else verb
    return carrier if carrier.tag in FINITE else None


def top_of(stretch: Stretch) -> Token | None:
    """The one word on which the rest of a stretch depends, if there is just one."""
    if not stretch:
        return None
    first, last = stretch[0].index, stretch[-1].index
    tops = [
        token
        for token in stretch
        if token.dep != "punct" and not (token.head and first <= token.head.index <= last)
    ]
    return tops[0] if len(tops) == 1 else None


def main_clause(stretch: Stretch) -> Token | None:
    """The verb of a stretch that could stand alone as a statement."""
    verb = top_of(stretch)
    finite = finite_of(verb) if verb else None
    if not verb or not finite or not is_balanced(stretch):
        return None
    if not stretch[0].index <= child_of(verb, *SUBJECTS).index < finite.index <= stretch[-1].index:
        return None
    marked = stretch[0].index <= child_of(verb, "mark").index
    subordinate = any(c.tag.startswith("W") and c.index >= stretch[0].index for c in verb.children)
    return None if marked or subordinate else verb


def is_command(stretch: Stretch) -> bool:
    verb = top_of(stretch)
    if verb is None or verb.tag != "VB" or verb.child(*SUBJECTS):
        return False
    return stretch[0] is verb or stretch[0].lower in {"do", "just", "please"}


def subject_opens(stretch: Stretch, verb: Token) -> list[Token]:
    """The verb's subject, if the stretch begins with it."""
    subject = phrase(child_of(verb, *SUBJECTS))
    return subject if subject and subject[0] is stretch[0] else []


def ends_phrase(sentence: Sentence, token: Token) -> bool:
    """Whether a stop or a new clause follows, so that nothing more can belong to this phrase."""
    following = at(sentence, token.index + 1)
    return following.text in {".", "!", "?", ";", ")", ""} or following.lower in {
        "but",
        "because",
        "if",
        "when",
        "so",
    }


def demoted(stretch: Stretch) -> Copy | None:
    """A copy of the sentence's opening words for use further in; None if its case is in doubt."""
    first = stretch[0]
    if first.text == "I" or (len(first.text) > 1 and not first.text[1:].islower()):
        return copy(first, stretch[-1])
    if first.tag in _CLOSED_CLASSES:
        return copy(first, stretch[-1], "lower")
    if is_name(first):
        return copy(first, stretch[-1]) if first.entity in {"PERSON", "GPE", "NORP"} else None
    ordinary = first.tag.startswith(("VB", "NNS", "JJ")) and not first.entity
    return copy(first, stretch[-1], "lower") if ordinary else None


def promoted(stretch: Stretch) -> Copy:
    """A copy that opens a sentence. "iPhone" keeps its case."""
    return copy(stretch[0], stretch[-1], "upper" if stretch[0].text.islower() else None)


def whole(stretch: Stretch) -> Copy:
    return copy(stretch[0], stretch[-1])
