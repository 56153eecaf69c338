from random import Random

import pytest
from rewriting import sentences_of

from penname.language.inflection import inflect, lemma
from penname.masking.candidates import Candidate, render
from penname.masking.rewriters.lexicon import (
    Entry,
    head_position,
    load_lexicon,
    read_entries,
    read_sets,
)
from penname.masking.rewriters.word_context import FACTS
from penname.masking.rewriters.word_forms import article_for
from penname.masking.rewriters.words import swap_words

NEGATIONS = {"not", "n't", "no", "never", "nothing", "none", "nobody", "neither", "nor", "without"}


def swaps(text: str) -> dict[str, Candidate]:
    (sentence,) = sentences_of(text)
    return {render(sentence.text, c.changes): c for c in swap_words(sentence, Random(0))}


def entries() -> list[Entry]:
    return [entry for group in load_lexicon().entries.values() for entry in group]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She purchased a house.", "She bought a house."),
        ("They have started to worry.", "They have begun to worry."),
        ("They started to worry.", "They began to worry."),
        ("We have encountered a problem.", "We have run into a problem."),
        ("He participates in the meetings.", "He takes part in the meetings."),
        ("The kids are asleep.", "The children are asleep."),
        ("We need a bigger table.", "We need a larger table."),
        ("It is more difficult to read.", "It is harder to read."),
        ("It is harder to read.", "It is more difficult to read."),
        ("They built a huge wall.", "They built an enormous wall."),
        ("An attorney wrote to me.", "A lawyer wrote to me."),
        ("However, we left.", "But we left."),
        ("But we left.", "However, we left."),
        ("I left, but she stayed.", "I left, yet she stayed."),
        ("Luckily, we left.", "Fortunately, we left."),
        ("We have a lot of books.", "We have many books."),
        ("She must sign the form.", "She has to sign the form."),
        ("They must sign the form.", "They have to sign the form."),
        ("The teams consist of students.", "The teams are made up of students."),
        ("This lets you sort the list.", "This allows you to sort the list."),
        ("We omitted the details.", "We left out the details."),
        ("I saw SOMEONE there.", "I saw SOMEBODY there."),
        ("Well, I would suggest waiting.", "Well, I would recommend waiting."),
    ],
)
def test_offers(text: str, expected: str) -> None:
    assert expected in swaps(text)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("We omitted it.", "omitted"),  # not "left out it"
        ("She runs a small business.", "small business"),
        ("The hard drive failed.", "hard drive"),
        ("It is a big deal.", "big deal"),
        ("You must not sign the form.", "must"),
        ("Must she sign the form?", "Must"),
        ("She must be tired.", "must"),
        ("You must receive a great many letters.", "must"),
        ("It was like this.", "like"),
        ("We have lived here since she died.", "since"),
        ("We tried the soup.", "tried"),
        ("She has received the letter.", "received"),
        ("We met at the Huge Wall Cafe.", "Huge"),
        ('He wrote "huge" on the wall.', "huge"),
        ("Write to someone@example.org today.", "someone"),
        ("It is a huge-looking wall.", "huge"),
    ],
)
def test_leaves_alone(text: str, kept: str) -> None:
    assert all(kept in result for result in swaps(text))


def test_does_not_merge_words_that_the_writer_contrasts() -> None:
    assert "A lawyer is not a lawyer." not in swaps("A lawyer is not an attorney.")


def test_takes_in_the_article_only_to_change_it() -> None:
    offered = swaps("They built a huge wall.")
    assert offered["They built a massive wall."].changes[0].start == len("They built a ")
    assert offered["They built an enormous wall."].changes[0].start == len("They built ")


def test_gives_reasons_and_risks() -> None:
    word = swaps("I saw someone there.")["I saw somebody there."]
    phrase = swaps("We have a lot of books.")["We have many books."]
    assert (word.reason, word.risk) == ("word choice", 0.005)
    assert (phrase.reason, phrase.risk) == ("phrase", 0.02)


@pytest.mark.parametrize("text", ["?", "a", "I", "An", "... , then", "好 😀 , but"])
def test_survives_fragments(text: str) -> None:
    for sentence in sentences_of(text):
        assert all(c.changes[0].end <= len(text) for c in swap_words(sentence, Random(0)))


def test_reads_a_line() -> None:
    sets = read_sets(["@job task", "@work @job project"])
    lines = ["[verb frame=object]", "~commence | begin = start > kick off ; obj!=@work,day"]
    commence, begin, start = read_entries(lines, sets)
    assert commence.targets == ("begin", "start", "kick off")
    assert (begin.targets, start.targets) == (("start", "kick off"), ("begin", "kick off"))
    assert start.risk == 0.06
    assert start.conditions == (
        ("obj", {"@work", "@job", "task", "project", "day"}, True),
        ("frame", {"object"}, False),
    )


@pytest.mark.parametrize("lines", [["a = b"], ["[verb]", "a | b"], ["[verb]", "a = b ; next"]])
def test_refuses_a_malformed_line(lines: list[str]) -> None:
    with pytest.raises(ValueError, match="lexicon"):
        list(read_entries(lines, {}))


def test_every_entry_is_well_formed() -> None:
    clauses = {"to", "ing", "bare", "that", "wh"}
    closed = {
        "frame": {"none", "object", "predicate", *clauses, *(f"object+{c}" for c in clauses)},
        "mood": {"negated", "inverted", "subjectless", "auxiliary", "passive"},
        "person": {"first", "third", "plural"},
    }
    for entry in entries():
        assert entry.words and entry.targets and all(entry.targets), entry
        for key, values, _ in entry.conditions:
            assert key in FACTS and values <= closed.get(key, values), entry


def test_every_verb_and_noun_inflects() -> None:
    tags = {"verb": ["VBD", "VBN", "VBG", "VBZ"], "noun": ["NNS"]}
    singular_only = ("tag", {"NN"}, False)
    for entry in (entry for entry in entries() if singular_only not in entry.conditions):
        for words in (tuple(target.split()) for target in entry.targets):
            head = words[head_position(entry.kind, words)]
            assert all(inflect(head, tag) for tag in tags.get(entry.kind, [])), entry


def test_no_entry_changes_the_count_of_negations() -> None:
    for entry in entries():
        count = sum(word in NEGATIONS for word in entry.words)
        for target in entry.targets:
            assert sum(word in NEGATIONS for word in target.split()) == count, entry


@pytest.mark.parametrize(
    "phrase", ["an hour", "an honest", "a useful", "a unique", "an unimportant", "an urgent"]
)
def test_articles_go_by_sound(phrase: str) -> None:
    article, word = phrase.split()
    assert article_for(word) == article


@pytest.mark.parametrize(
    ("base", "tag", "form"),
    [
        ("find", "VBD", "found"),
        ("run", "VBN", "run"),
        ("show", "VBN", "shown"),
        ("learn", "VBN", "learned"),
        ("stop", "VBG", "stopping"),
        ("be", "VBZ", "is"),
        ("person", "NNS", "people"),
        ("good", "JJR", "better"),
    ],
)
def test_inflects_and_back(base: str, tag: str, form: str) -> None:
    assert (inflect(base, tag), lemma(form.title(), tag)) == (form, base)


def test_long_adjectives_have_no_comparative() -> None:
    assert inflect("beautiful", "JJR") is None
