"""British spellings and their American forms. The lists are model-written.

Forms that are also American words with another sense or use are left out, such as
"analyses", "draught", "disc" and "dialogue".
"""

import re

from penname.language.wordlists import pairs, words


def _family(stems: str, british: str, american: str, endings: str) -> tuple[re.Pattern[str], str]:
    prefix = "un|re|dis|mis|de|non|multi|over|under|semi|pre|water|tri|epi"
    choices = "|".join(sorted(words(stems)))
    pattern = rf"((?:{prefix})?(?:{choices})){british}({endings})"
    return re.compile(pattern), rf"\g<1>{american}\g<2>"


FAMILIES = (
    _family(
        """arb ard arm behavi cand clam col demean endeav fav ferv flav harb hon hum lab neighb
        od parl ranc rig rum sav savi splend succ tum val vap vig""",
        "our",
        "or",
        "|s|ed|ing|ings|er|ers|able|ably|ful|fully|less|ite|ites|itism|al|ally|ly|y|hoods?|ists?",
    ),
    *(
        _family(
            """cent met kilomet centimet millimet nanomet lit millilit theat amphitheat fib calib
            sab somb spect lust meag sepulch och""",
            british,
            american,
            endings,
        )
        for british, american, endings in [("re", "er", "|s|line|pieces?"), ("r", "er", "ed|ing")]
    ),
    _family(
        """travel cancel label model level signal fuel dial counsel channel tunnel marvel quarrel
        total equal rival jewel panel pedal shovel spiral funnel grovel swivel duel bevel chisel
        initial libel marshal pencil ravel revel shrivel snorkel stencil towel yodel""",
        "l",
        "",
        "ed|ing|ers?|ors?|ous|ously",
    ),
    _family("anal paral catal electrol hydrol", "ys", "yz", "e|ed|ing|ers?|able"),
    _family("defen offen licen preten", "c", "s", "e|es|ed|eless"),
    _family("fulfi enro insti disti appa enthra insta", "l", "ll", "|s|ments?"),
    _family("s", "cept", "kept", "ics?|ical|ically|icism"),
    _family("m", "ould", "old", "|s|ed|ing|ings|y"),
    _family("gr", "ey", "ay", "|s|ed|er|ing|ish|ness|scale"),
    _family("man", "oeuvr", "euver", "ed|ing|able|ability"),
    _family("encyclop orthop p an leuk arch medi prim gyn h", "ae", "e", "dias?|dic|diatric"
            "|diatricians?|mia|mic|sthesia|sthetics?|val|cology|cologists?|moglobin|morrhage"),
)  # fmt: skip
ANY_FAMILY = re.compile("|".join(pattern.pattern for pattern, _ in FAMILIES))

ISE = re.compile(r"([a-z]{3,})is(e|es|ed|ing|ingly|ers?|ations?|ational|able|ably|ement)")
ALWAYS_ISE = re.compile(
    r"(?:advert|chast|franch|merchand|prom|prem|exerc|exorc|circumc|exc|inc|prec|desp|dem|surm"
    r"|expert|pr|ov|erv|dv|ev|w)$"
)

WHOLE_WORDS = pairs("""
    programme>program programmes>programs practise>practice practised>practiced
    practises>practices practising>practicing tyre>tire tyres>tires kerb>curb kerbs>curbs
    cheque>check cheques>checks chequebook>checkbook chequered>checkered aluminium>aluminum
    aeroplane>airplane aeroplanes>airplanes jewellery>jewelry pyjamas>pajamas plough>plow
    ploughs>plows ploughed>plowed ploughing>plowing moustache>mustache moustaches>mustaches
    cosy>cozy cosier>cozier sulphur>sulfur sulphate>sulfate sulphuric>sulfuric ageing>aging
    judgement>judgment judgements>judgments judgemental>judgmental artefact>artifact
    artefacts>artifacts acknowledgement>acknowledgment acknowledgements>acknowledgments
    learnt>learned spelt>spelled misspelt>misspelled spoilt>spoiled spilt>spilled leant>leaned
    dreamt>dreamed whilst>while amongst>among amidst>amid maths>math speciality>specialty
    specialities>specialties skilful>skillful skilfully>skillfully wilful>willful
    wilfully>willfully woollen>woolen manoeuvre>maneuver manoeuvres>maneuvers foetus>fetus
    foetal>fetal oestrogen>estrogen oesophagus>esophagus diarrhoea>diarrhea faeces>feces
    gaol>jail yoghurt>yogurt smoulder>smolder smouldering>smoldering focussed>focused
    focussing>focusing focusses>focuses benefitted>benefited benefitting>benefiting
    catalogue>catalog catalogues>catalogs catalogued>cataloged cataloguing>cataloging
    enquire>inquire enquired>inquired enquires>inquires enquiring>inquiring enquiry>inquiry
    enquiries>inquiries sizeable>sizable likeable>likable liveable>livable saleable>salable
    gramme>gram grammes>grams kilogramme>kilogram kilogrammes>kilograms connexion>connection
    tranquillity>tranquility omelette>omelet liquorice>licorice furore>furor
    anticlockwise>counterclockwise orientated>oriented disorientated>disoriented
    incentivise>incentivize incentivised>incentivized parameterise>parameterize
    parameterised>parameterized tokenise>tokenize tokenised>tokenized
""")
