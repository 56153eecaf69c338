import pytest
from hypothesis import given, strategies
from rewriting import applied, offered, rewrites, sentences_of

from penname.masking.rewriters import (
    adverbs,
    clause_order,
    coordination,
    joining,
    noun_phrases,
    optional_words,
    relatives,
    splitting,
    subjects,
    verb_phrases,
    voice,
)
from penname.masking.rewriters.catalogue import CORRECTIONS, HABITS, SYNTAX

OFFERED = [
    (
        splitting.split_at_conjunction,
        "We sent the report, but they ignored it.",
        "We sent the report. But they ignored it.",
    ),
    (
        splitting.split_at_conjunction,
        "We sent the report, and the manager read it.",
        "We sent the report. The manager read it.",
    ),
    (
        splitting.split_at_mark,
        "The office was closed; we went home.",
        "The office was closed. We went home.",
    ),
    (
        splitting.mend_comma_splice,
        "The office was very cold, we went home early.",
        "The office was very cold. We went home early.",
    ),
    (
        splitting.split_at_which,
        "The code is free, which means you can copy it.",
        "The code is free. This means you can copy it.",
    ),
    (
        joining.join_at_conjunction,
        "We sent the report. However, they ignored it.",
        "We sent the report, but they ignored it.",
    ),
    (
        joining.join_neighbours,
        "We wrote the report. We sent it to the board.",
        "We wrote the report, and we sent it to the board.",
    ),
    (
        joining.share_subject,
        "She opened the door, and she left the room.",
        "She opened the door and left the room.",
    ),
    (
        joining.repeat_subject,
        "She opened the door and left the room.",
        "She opened the door, and she left the room.",
    ),
    (
        clause_order.postpone_clause,
        "If you need help, you can call me.",
        "You can call me if you need help.",
    ),
    (
        clause_order.front_clause,
        "You can call me if you need help.",
        "If you need help, you can call me.",
    ),
    (
        clause_order.postpone_setting,
        "In 2010, I joined the company.",
        "I joined the company in 2010.",
    ),
    (clause_order.front_setting, "I joined the company in 2010.", "In 2010, I joined the company."),
    (
        adverbs.move_opening_adverb,
        "However, the rules are different.",
        "The rules, however, are different.",
    ),
    (adverbs.move_opening_adverb, "Usually, we take the train.", "We usually take the train."),
    (
        adverbs.front_parenthetical,
        "The rules are different, though.",
        "However, the rules are different.",
    ),
    (adverbs.front_medial_adverb, "We usually take the train.", "Usually, we take the train."),
    (adverbs.also_and_too, "We also sell books.", "We sell books as well."),
    (adverbs.also_and_too, "We sell old books, too.", "We also sell old books."),
    (
        adverbs.adverb_around_auxiliary,
        "You probably should leave now.",
        "You should probably leave now.",
    ),
    (relatives.relative_pronoun, "I know people that work there.", "I know people who work there."),
    (relatives.relative_pronoun, "I read the book that you wrote.", "I read the book you wrote."),
    (
        relatives.add_relative_pronoun,
        "I read the book you wrote.",
        "I read the book that you wrote.",
    ),
    (
        relatives.reduce_relative,
        "We lost the files that were stored on the server.",
        "We lost the files stored on the server.",
    ),
    (
        relatives.expand_relative,
        "We pay the costs associated with the move.",
        "We pay the costs that are associated with the move.",
    ),
    (
        relatives.strand_preposition,
        "This is the town in which I live.",
        "This is the town that I live in.",
    ),
    (
        relatives.front_preposition,
        "I like the people I work with.",
        "I like the people with whom I work.",
    ),
    (optional_words.complement_that, "I think he is right.", "I think that he is right."),
    (optional_words.complement_that, "I think that he is right.", "I think he is right."),
    (
        optional_words.so_that,
        "I left early so that I could sleep.",
        "I left early so I could sleep.",
    ),
    (
        optional_words.if_then,
        "If you need help, then you can call me.",
        "If you need help, you can call me.",
    ),
    (optional_words.quantifier_of, "I read all the letters.", "I read all of the letters."),
    (optional_words.help_to, "She helped me find a job.", "She helped me to find a job."),
    (optional_words.seem_to_be, "The plan seems to be good.", "The plan seems good."),
    (optional_words.reason_why, "That is the reason why I left.", "That is the reason I left."),
    (
        coordination.repeated_to,
        "They want to read books and to write letters.",
        "They want to read books and write letters.",
    ),
    (
        coordination.repeated_determiner,
        "We cleaned the walls and the floors.",
        "We cleaned the walls and floors.",
    ),
    (
        coordination.swap_conjuncts,
        "We work with teachers and students.",
        "We work with students and teachers.",
    ),
    (
        noun_phrases.genitive_to_of,
        "The company's value is high.",
        "The value of the company is high.",
    ),
    (
        noun_phrases.of_to_genitive,
        "The value of the company is high.",
        "The company's value is high.",
    ),
    (
        noun_phrases.compound_and_of,
        "The cost of production is high.",
        "The production cost is high.",
    ),
    (noun_phrases.comparatives, "The new rule is more simple.", "The new rule is simpler."),
    (verb_phrases.dative, "Please send me a copy.", "Please send a copy to me."),
    (verb_phrases.particles, "She picked up the phone.", "She picked the phone up."),
    (verb_phrases.infinitive_and_gerund, "They started to run.", "They started running."),
    (verb_phrases.try_to, "I will try and find it.", "I will try to find it."),
    (verb_phrases.no_and_not_any, "She doesn't have any money.", "She has no money."),
    (
        voice.passive_to_active,
        "The report was written by the manager.",
        "The manager wrote the report.",
    ),
    (
        voice.active_to_passive,
        "The manager approved the payments.",
        "The payments were approved by the manager.",
    ),
    (subjects.drop_existential, "There are many people who like it.", "Many people like it."),
    (
        subjects.add_existential,
        "Some people think it is wrong.",
        "There are some people who think it is wrong.",
    ),
    (subjects.infinitive_to_subject, "It is hard to find a job.", "Finding a job is hard."),
    (subjects.extrapose_gerund, "Finding a job is hard.", "It is hard to find a job."),
    (subjects.restore_subject, "Hope this helps.", "I hope this helps."),
    (subjects.speech_tags, '"It is late," said Mary.', '"It is late," Mary said.'),
]

REFUSED = [
    (splitting.split_at_conjunction, "If it rains, we stay at home and they go to work."),
    (splitting.split_at_conjunction, "He said the firm was rich, and the staff were happy."),
    (splitting.split_at_conjunction, "Either you pay the bill, or we call the police."),
    (splitting.split_at_conjunction, "Did you send the report, and did they read it?"),
    (splitting.split_at_conjunction, "# We sent the report, but they ignored it."),
    (
        splitting.split_at_conjunction,
        'She wrote "we sent the report, but they ignored it" on the wall.',
    ),
    (splitting.split_at_which, "He bought a new car, which is red."),
    (joining.join_neighbours, "If it rains, we stay at home. We like the house."),
    (joining.repeat_subject, "She will open the door and leave the room."),
    (clause_order.front_clause, "I did not leave because I was angry."),
    (clause_order.front_clause, "You can call me only if you need help."),
    (clause_order.front_clause, "I do not know if you need help."),
    (clause_order.postpone_clause, "When the manager arrived, he opened the safe."),
    (adverbs.also_and_too, "We also do not sell books."),
    (adverbs.move_opening_adverb, "Sometimes, nobody takes the train."),
    (relatives.relative_pronoun, "I sold the car, which was old."),
    (relatives.add_relative_pronoun, "Once you take an order you have a month."),
    (optional_words.complement_that, "Who do you think is right?"),
    (optional_words.quantifier_of, "It rains all the time."),
    (coordination.repeated_determiner, "She is the owner and the manager."),
    (
        coordination.swap_conjuncts,
        "We met teachers and students on Monday and Friday respectively.",
    ),
    (verb_phrases.dative, "Please give me a break."),
    (verb_phrases.particles, "She picked it up."),
    (verb_phrases.infinitive_and_gerund, "I would like to leave."),
    (verb_phrases.infinitive_and_gerund, "They stopped to smoke."),
    (voice.active_to_passive, "Every manager approved a payment."),
    (voice.passive_to_active, "The report was finished by Friday."),
    (subjects.infinitive_to_subject, "It is hard to read."),
]


@pytest.mark.parametrize(("rewriter", "text", "expected"), OFFERED)
def test_offers(rewriter, text, expected):
    assert expected in rewrites(rewriter, text)


@pytest.mark.parametrize(("rewriter", "text"), REFUSED)
def test_leaves_alone(rewriter, text):
    assert rewrites(rewriter, text) == set()


def test_other_changes_apply_inside_a_moved_clause():
    sentences = sentences_of("If you don't agree, you can call the manager.")
    found = offered([clause_order.postpone_clause, *HABITS], sentences)
    move = found[0]
    inner = [each for each in found if each.reason == "contraction"]
    assert not any(move.clashes_with(each) for each in inner)
    assert applied(sentences, [move, *inner]) == ("You can call the manager if you do not agree.")


def test_a_comma_cannot_be_added_where_a_sentence_is_split():
    sentences = sentences_of("We sent the report but they ignored it.")
    split = offered([splitting.split_at_conjunction], sentences)[0]
    (comma,) = offered(HABITS, sentences)
    assert split.clashes_with(comma)


PIECES = """If if I you it There The the a report people is are was not n't 's 'd and but so which
    that to of by also too However though think said more 2 5% $5k , , . . ; : - -- ( ) " ' ... !
    ? & :) e.g. etc i"""


@given(
    strategies.lists(strategies.sampled_from(PIECES.split()), max_size=14), strategies.booleans()
)
def test_any_text_gives_well_formed_changes(pieces, as_statement):
    text = " ".join(pieces).replace(" ,", ",")
    sentences = sentences_of(f"{text[:1].upper()}{text[1:]}." if as_statement else text)
    for candidate in offered([*SYNTAX, *HABITS, *CORRECTIONS], sentences):
        for change in candidate.changes:
            assert 0 <= change.start <= change.end <= len(sentences[change.sentence].text)
            assert all(change.start <= c.start < c.end <= change.end for c in change.copies)
