import pytest
from rewriting import rewrites

from penname.masking.rewriters import (
    abbreviations,
    asides,
    commas,
    contractions,
    corrections,
    marks,
    numbers,
    opening_commas,
    pauses,
)

OFFERED = [
    (contractions.expand_contractions, "He's been ill.", "He has been ill."),
    (contractions.expand_contractions, "He's a doctor.", "He is a doctor."),
    (contractions.expand_contractions, "She'd taken the train.", "She had taken the train."),
    (contractions.expand_contractions, "She'd like a drink.", "She would like a drink."),
    (contractions.expand_contractions, "We can't stay.", "We cannot stay."),
    (contractions.expand_contractions, "Don't touch it.", "Do not touch it."),
    (contractions.contract_negatives, "We will not stay.", "We won't stay."),
    (contractions.contract_verbs, "I have seen it.", "I've seen it."),
    (
        opening_commas.comma_after_adverb,
        "Sometimes we walk to work.",
        "Sometimes, we walk to work.",
    ),
    (
        opening_commas.comma_after_opening_phrase,
        "In the morning, we left.",
        "In the morning we left.",
    ),
    (
        opening_commas.comma_after_opening_phrase,
        "In the evening we went home.",
        "In the evening, we went home.",
    ),
    (
        commas.comma_before_conjunction,
        "We sent the report but they ignored it.",
        "We sent the report, but they ignored it.",
    ),
    (commas.serial_comma, "We sell books, maps and pens.", "We sell books, maps, and pens."),
    (commas.serial_comma, "We sell books, maps, and pens.", "We sell books, maps and pens."),
    (commas.comma_before_afterthought, "We sell books too.", "We sell books, too."),
    (asides.dash_forms, "It was late -- very late.", "It was late—very late."),
    (asides.replace_dashes, "It was late - but we stayed.", "It was late, but we stayed."),
    (
        asides.replace_brackets,
        "The car (which was old) broke down.",
        "The car, which was old, broke down.",
    ),
    (asides.bracket_remarks, "We sell tools, such as hammers.", "We sell tools (such as hammers)."),
    (asides.weaken_semicolon, "It was late; but we stayed.", "It was late, but we stayed."),
    (marks.ellipses, "We lost the money...", "We lost the money."),
    (marks.exclamation_marks, "We won the game!", "We won the game."),
    (
        marks.final_stop,
        "We sent the report to the new manager",
        "We sent the report to the new manager.",
    ),
    (marks.slashes, "Ask if he/she agrees.", "Ask if he or she agrees."),
    (marks.ampersands, "We sell books & maps.", "We sell books and maps."),
    (marks.emoticons, "That was a good day :-)", "That was a good day :)"),
    (marks.slashes, "It costs $29/month.", "It costs $29 per month."),
    (marks.slashes, "Ask your friends/colleagues.", "Ask your friends or colleagues."),
    (
        pauses.comma_to_dash,
        "We sent the report today, but they ignored it.",
        "We sent the report today—but they ignored it.",
    ),
    (
        pauses.colon_and_semicolon,
        "We sell two kinds of goods: books and maps.",
        "We sell two kinds of goods - books and maps.",
    ),
    (
        pauses.comma_before_adjunct,
        "We asked them for time rather than money.",
        "We asked them for time, rather than money.",
    ),
    (
        pauses.bracket_to_sentence,
        "We sold the car (it was too old).",
        "We sold the car. It was too old.",
    ),
    (marks.double_quotation_marks, "It's a 'good' plan.", 'It\'s a "good" plan.'),
    (marks.stops_at_quotation_marks, 'He called it "progress".', 'He called it "progress."'),
    (
        marks.case_after_colon,
        "The job is hard: It takes years.",
        "The job is hard: it takes years.",
    ),
    (
        abbreviations.abbreviations,
        "Use a tool (e.g. a hammer).",
        "Use a tool (for example, a hammer).",
    ),
    (abbreviations.abbreviations, "We sell books, maps, etc.", "We sell books, maps, and so on."),
    (abbreviations.chat_spellings, "BTW the site is down.", "By the way, the site is down."),
    (abbreviations.chat_grammar, "I think u should go.", "I think you should go."),
    (abbreviations.hyphenation, "I read the e-mails.", "I read the emails."),
    (numbers.small_numbers, "We hired 3 people.", "We hired three people."),
    (numbers.number_formats, "It cost $2.5k in total.", "It cost $2,500 in total."),
    (numbers.number_formats, "We sold 4,000 books.", "We sold 4000 books."),
    (numbers.percentages, "It rose from 5% to 7%.", "It rose from 5 percent to 7 percent."),
    (corrections.misspellings, "I dont know.", "I don't know."),
    (corrections.british_spellings, "I like the colour.", "I like the color."),
    (corrections.capital_i, "Then i went home.", "Then I went home."),
    (corrections.capital_at_start, "we are using the new system.", "We are using the new system."),
    (corrections.shouting, "This is NOT a joke.", "This is not a joke."),
    (corrections.repeated_marks, "Did he really say that?!?", "Did he really say that?"),
    (corrections.spacing, "It was late , so we left.", "It was late, so we left."),
    (corrections.spacing, "It was late.We left.", "It was late. We left."),
]

REFUSED = [
    (contractions.expand_contractions, "Don't you think so?"),
    (contractions.expand_contractions, "It is late, isn't it?"),
    (contractions.expand_contractions, "That is John's car."),
    (contractions.expand_contractions, "She'd put it there."),
    (contractions.contract_verbs, "I know where it is."),
    (contractions.contract_verbs, "I have a car."),
    (contractions.contract_negatives, "It is not only late but wrong."),
    (opening_commas.comma_after_opening_phrase, "After eating, the dog slept."),
    (
        commas.comma_before_afterthought,
        "I did not leave the company last year because I was angry.",
    ),
    (commas.serial_comma, "We sell books and maps."),
    (asides.dash_forms, "Read pages 10 - 20 and run ls --all."),
    (marks.ellipses, 'He wrote "we lost... and left" there.'),
    (marks.exclamation_marks, "She works at Yahoo!"),
    (marks.final_stop, "# We sent the report to the new manager"),
    (marks.slashes, "It runs at ten miles/hour."),
    (marks.ampersands, "She works at Johnson & Johnson."),
    (marks.emoticons, "That was a great idea ;)"),
    (marks.emoticons, "That was a good day :)"),
    (pauses.comma_before_adjunct, "We did not sell the car in order to pay them."),
    (marks.double_quotation_marks, "The boys' bikes and the girls' bikes are here."),
    (abbreviations.chat_spellings, "The IMO regulates shipping."),
    (numbers.small_numbers, "See chapter 3 for 2 or 3 examples."),
    (numbers.number_formats, "In 2000 my 401k held $5-10k."),
    (corrections.misspellings, "See https://example.com/teh for more."),
    (corrections.british_spellings, "She joined the Labour Party."),
    (corrections.capital_i, "The index i is zero."),
    (corrections.shouting, "The WHO and the US sent IT staff."),
    (corrections.spacing, "Import System.Drawing from .NET first."),
]


@pytest.mark.parametrize(("rewriter", "text", "expected"), OFFERED)
def test_offers(rewriter, text, expected):
    assert expected in rewrites(rewriter, text)


@pytest.mark.parametrize(("rewriter", "text"), REFUSED)
def test_leaves_alone(rewriter, text):
    assert rewrites(rewriter, text) == set()
