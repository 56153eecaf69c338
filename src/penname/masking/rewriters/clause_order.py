"""Move subordinate clauses and phrases of time from one end of a sentence to the other."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import pairs, words
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.editing import before, child_of, head_of, restructure
from penname.masking.rewriters.grammar import (
    ANAPHORS,
    BE,
    NEGATIVES,
    QUANTIFIERS,
    REPORTING,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    Stretch,
    demoted,
    finite_count,
    finite_of,
    has_any,
    has_tag,
    is_balanced,
    is_command,
    is_unbroken_statement,
    main_clause,
    phrase,
    promoted,
    subject_opens,
    top_of,
)

_MOVABLE = words("if unless when whenever because since although though once after before until")
_SET_OFF = words("although though since")
_CONDITIONS = words("if unless when whenever")
# After these, "if" and "when" can open a question: "It is not clear if you did."
_ASKING = words("""ask asks asked asking know knows knew knowing see saw seeing wonder wondered
    wondering check checking sure matter clear unclear tell decide determine remember care mind
    find test learn understand doubt only""")
_FOCUSING = words("only even just especially particularly mainly mostly partly simply as right")
_REFERENTS = pairs("he,him,his>he she,her>she it,its>it they,them,their>they")
_TIME_PREPOSITIONS = words("in on at during after before")
_TIME_NOUNS = words("""morning afternoon evening night weekend past future meantime beginning
    moment summer winter spring autumn""")
_SETTINGS = words("""in_my_opinion in_my_experience in_my_view in_general in_most_cases in_practice
    in_many_cases in_some_cases in_this_case for_the_most_part at_this_point at_first for_now
    right_now so_far these_days""")


def postpone_clause(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "If it rains, we stay" into "We stay if it rains"."""
    tokens = sentence.tokens[:-1]
    if not is_unbroken_statement(sentence) or tokens[0].lower not in _MOVABLE:
        return
    clause, main = _opening_clause(tokens)
    if len(clause) < 3 or not top_of(clause) or not _is_plain_clause(main):
        return
    if clause[1].lower in _MOVABLE or (clause[0].lower == "since" and has_tag(main, "VBN")):
        return
    if _would_precede_antecedent(main, clause) or has_any(main, REPORTING - {"probably"}):
        return
    if clause[0].lower not in _CONDITIONS and (has_any(main, NEGATIVES) or _embeds(main)):
        return
    if has_any(main, _ASKING, SUBORDINATORS) or finite_count(main) > 1 + (clause[0].lower == "if"):
        return
    link = ", " if clause[0].lower in _SET_OFF else " "
    yield from _moved(sentence, main, link, clause, risk=0.025)


def front_clause(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not is_unbroken_statement(sentence):
        return
    tokens = sentence.tokens[:-1]
    for mark in tokens[3:-2]:
        verb = head_of(mark)
        if mark.text not in _MOVABLE or verb.dep != "advcl" or not finite_of(verb):
            continue
        main = tokens[: mark.index - (before(sentence, mark).text == ",")]
        clause = tokens[mark.index :]
        if top_of(clause) is not verb or not _is_plain_clause(main) or finite_count(main) > 1:
            continue
        if main[-1].lower in _FOCUSING or main[-1].tag == "CC" or main[-1].lower in BE | {"that"}:
            continue
        if has_tag(clause, ",", "CC", "-LRB-") or len(clause) > 20 or has_tag(main, ","):
            continue
        if _would_precede_antecedent(clause, main) or has_any(main, REPORTING, _FOCUSING):
            continue
        if has_any(main, _ASKING) or mark.text in {"though", "since"}:
            continue
        if mark.text in {"if", "unless"} or not (has_any(main, NEGATIVES) or _embeds(main)):
            yield from _moved(sentence, clause, ", ", main, risk=0.03)


def postpone_setting(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "In 2005, we left" into "We left in 2005"."""
    if not is_unbroken_statement(sentence):
        return
    tokens = sentence.tokens[:-1]
    for length in range(2, min(6, len(tokens) - 2)):
        setting = tokens[:length]
        if not _is_setting(setting):
            continue
        main = tokens[length + (tokens[length].text == ",") :]
        if _is_short_and_flat(main) and not any(t.entity in {"DATE", "TIME"} for t in main):
            is_view = setting[1].lower in {"my", "general"}
            yield from _moved(sentence, main, ", " if is_view else " ", setting, risk=0.03)


def front_setting(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not is_unbroken_statement(sentence):
        return
    tokens = sentence.tokens[:-1]
    for length in range(2, min(6, len(tokens) - 2)):
        setting = tokens[-length:]
        top = top_of(setting)
        if not top or top.head is not sentence.root or phrase(top) != setting:
            continue
        main = tokens[: -length - (tokens[-length - 1].text == ",")]
        if not _is_setting(setting) or not _is_short_and_flat(main):
            continue
        if setting[-1].entity == "DATE" and (sentence.root.tag != "VBD" or main[-1].dep == "pobj"):
            continue  # "is scheduled for release in March"
        if main[-1].lower not in _FOCUSING and not main[-1].tag.startswith(("VB", "RB")):
            yield from _moved(sentence, setting, ", ", main, risk=0.03)


def _opening_clause(tokens: Stretch) -> tuple[Stretch, Stretch]:
    """The subordinate clause and the rest, parted at the only comma, or else by the parse."""
    commas = [token.index for token in tokens if token.text == ","]
    clause = tokens[: commas[0]] if commas else phrase(head_of(tokens[0]))
    main = tokens[len(clause) + len(commas) :]
    if len(commas) > 1 or not clause or not main or not is_balanced(clause):
        return [], []
    if main[0].text == "then" and clause[0].lower == "if":
        return clause, main[1:]
    return (clause, main) if commas or main[0].lower in SUBJECT_PRONOUNS else ([], [])


def _moved(
    sentence: Sentence, first: Stretch, link: str, second: Stretch, risk: float
) -> Iterator[Candidate]:
    """Put `first` ahead of `second`, which opened the sentence."""
    if opening := demoted(second):
        move = change(sentence, 0, first[-1].end, promoted(first), link, opening)
        yield restructure(move, reason="clause moved", risk=risk)


def _is_plain_clause(stretch: Stretch) -> bool:
    verb = main_clause(stretch)
    if verb is None:
        return is_command(stretch) and not any(t.dep == "conj" and t.tag == "VB" for t in stretch)
    coordinated = any(token.dep == "conj" and token.tag.startswith("VB") for token in stretch)
    return bool(subject_opens(stretch, verb)) and not coordinated


def _embeds(stretch: Stretch) -> bool:
    """Whether a second verb could claim a phrase that stands after it."""
    return sum(t.tag.startswith("VB") and t.dep not in {"aux", "auxpass"} for t in stretch) > 1


def _is_short_and_flat(stretch: Stretch) -> bool:
    if len(stretch) > 18 or not main_clause(stretch) or not _is_plain_clause(stretch):
        return False
    scoped = has_any(stretch, NEGATIVES, QUANTIFIERS)
    return not (scoped or _embeds(stretch) or has_tag(stretch, ",", "-LRB-"))


def _is_setting(stretch: Stretch) -> bool:
    if " ".join(token.lower for token in stretch) in _SETTINGS:
        return True
    last = stretch[-1]
    is_time = last.lower in _TIME_NOUNS or (last.entity == "DATE" and last.tag in {"CD", "NNP"})
    return is_time and stretch[0].lower in _TIME_PREPOSITIONS and phrase(stretch[0]) == stretch


def _would_precede_antecedent(moved: Stretch, passed: Stretch) -> bool:
    """Whether words that come to stand first may refer to those they jump over."""
    if moved[-1].tag == "MD" or moved[-1].lower in {"do", "does", "did", "not", "n't", "to", "one"}:
        return True
    nouns = {token.lower for token in passed if token.tag.startswith("NN")}
    already = {_REFERENTS.get(token.lower) for token in passed[:3]}
    for token in moved:
        if token.lower in _REFERENTS:
            if nouns and _REFERENTS[token.lower] not in already and not _is_empty_it(token):
                return True
        elif token.lower in ANAPHORS or (token.lower, token.tag) == ("that", "DT"):
            if token.tag != "EX":
                return True
        elif token.lower in nouns:
            return True
    return False


def _is_empty_it(token: Token) -> bool:
    """As in "it is a good idea to ask"."""
    verb = head_of(token)
    is_subject = token.lower == "it" and token.dep == "nsubj" and verb.lower in BE
    return is_subject and bool(child_of(verb, "xcomp").child("dobj"))
