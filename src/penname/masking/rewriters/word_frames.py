"""What a word's place in the parse says about its sense: its subject, object and complements."""

from penname.language.syntax import Token

_WH_WORDS = frozenset(
    {"what", "which", "who", "whom", "whose", "how", "why", "where", "when", "whether", "if"}
)
_NEGATIVES = frozenset({"not", "n't", "n’t", "never", "no", "nobody", "nothing", "none", "hardly"})
_PERSONS = {
    "i": "first",
    **dict.fromkeys(["you", "we", "they", "these", "those"], "plural"),
    **dict.fromkeys(["he", "she", "it", "this", "someone", "everyone", "something"], "third"),
}


def clause_of(token: Token) -> Token:
    """The verb that a word belongs to; an auxiliary belongs to its main verb."""
    while token.head and (token.dep in {"aux", "auxpass"} or not token.tag.startswith("VB")):
        token = token.head
    return token


def subject_of(token: Token) -> Token | None:
    verb = clause_of(token)
    while not (subject := verb.child("nsubj", "nsubjpass", "csubj", "expl")):
        if verb.dep not in {"conj", "xcomp"} or verb.head is None:
            return None
        verb = verb.head
    return verb.head if subject.tag in {"WDT", "WP"} and verb.dep == "relcl" else subject


def person_of(token: Token) -> str | None:
    """How a verb here must agree: "first" (am), "third" (is) or "plural" (are), if certain."""
    subject = subject_of(token)
    if subject is None or subject.child("conj"):
        return None
    if subject.tag == "NN" and not subject.child("prep"):  # "a lot of them" is plural
        return "third"
    return "plural" if subject.tag == "NNS" else _PERSONS.get(subject.lower)


def is_passive(verb: Token) -> bool:
    if verb.tag != "VBN":
        return False
    if verb.dep == "conj" and verb.head and not verb.child("aux", "auxpass"):
        return is_passive(verb.head)
    return bool(verb.child("auxpass")) or not verb.child("aux")


def object_of(head: Token, last: Token) -> Token | None:
    """The object of the words from `head` to `last`, wherever the clause has put it."""
    found = last.child("pobj") or head.child("dobj", "nsubjpass")
    if found is None and (preposition := head.child("prep")) and head.tag.startswith("NN"):
        return preposition.child("pobj")
    if head.dep == "relcl" and found and found.tag == "WDT":
        return head.head
    if found is None and head.dep == "acl" and head.tag == "VBN":
        return head.head
    return found


def described_by(adjective: Token) -> Token | None:
    while adjective.dep == "conj" and adjective.head:
        adjective = adjective.head
    if adjective.dep == "amod":
        return adjective.head
    return subject_of(adjective) if adjective.dep == "acomp" else None


def frame_of(verb: Token, last: Token) -> str:
    """The complements that follow a verb whose own words end at `last`."""
    rest = [child for child in verb.children if child.index > last.index]
    deps = {child.dep: child for child in reversed(rest)}
    if "prt" in deps:
        return "particle"
    if deps.keys() & {"oprd", "acomp", "attr"}:
        return "predicate"
    if "dative" in deps and deps["dative"].tag != "IN":
        return "double"
    has_object = object_of(verb, last) is not None or is_passive(verb)
    clause = deps.get("xcomp") or deps.get("ccomp") or last.child("pcomp")
    if clause is None:
        return "object" if has_object else "none"
    frame = _clause_frame(clause)
    return f"object+{frame}" if has_object and "+" not in frame else frame


def _clause_frame(clause: Token) -> str:
    if clause.subtree()[0].lower in _WH_WORDS:
        return "wh"
    auxiliary = clause.child("aux", "auxpass")
    own_subject = "object+" if clause.child("nsubj", "nsubjpass", "expl", "csubj") else ""
    if auxiliary and auxiliary.tag == "TO":
        return f"{own_subject}to"
    if clause.tag == "VBG" and not auxiliary:
        return f"{own_subject}ing"
    if auxiliary or clause.tag in {"VBD", "VBP", "VBZ"}:
        return "that"
    return f"{own_subject}bare"


def moods_of(token: Token) -> set[str]:
    """Whether the clause is negated or inverted, and whether its verb has an auxiliary."""
    verb = clause_of(token)
    subject = subject_of(verb)
    nearby = [*verb.children, *(subject.children if subject else [])]
    if verb.dep in {"xcomp", "conj", "ccomp"} and verb.head:
        nearby += verb.head.children
    auxiliary = verb.child("aux", "auxpass")
    own_subject = verb.child("nsubj", "nsubjpass", "expl")
    found = {
        "negated": any(word.lower in _NEGATIVES for word in nearby),
        "inverted": own_subject is not None and (auxiliary or verb).index < own_subject.index,
        "subjectless": own_subject is None,
        "auxiliary": auxiliary is not None,
        "passive": is_passive(verb),
    }
    return {mood for mood, holds in found.items() if holds}
