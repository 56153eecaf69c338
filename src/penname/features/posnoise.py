"""POSNoise (Halvani and Graner): keep a text's grammar, and replace its subject by word classes."""

import zlib
from dataclasses import dataclass

import numpy as np

from penname.arrays import Integers
from penname.features.writing import Writing
from penname.language.stopwords import STOPWORDS
from penname.language.syntax import Tagged
from penname.text import Span

_CLASSES = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "CD": "NUM"}
_CLASSES |= {"SYM": "SYM", "$": "SYM", "ADD": "NOUN", "FW": "X", "XX": "X", "GW": "X", "LS": "X"}
_CLASSES |= {"AFX": "X", "UH": "INTJ"}
# Model-written: light verbs, connectives, adverbs of degree and time, and number words.
_LISTED = """
'd 'll 'm 're 's 've n't ca wo able accordingly actually additionally afterwards ago ahead almost
alone along already also altogether always anybody anymore anyone anything anyway anywhere apart
apparently around aside away back barely basically became become becomes began begin besides best
better bring brought came certain certainly clearly come comes coming completely consequently
currently definitely despite directly due easily eight else elsewhere enough entire entirely
especially essentially etc even eventually ever everybody everyone everything everywhere exactly
example extremely fact fairly far feel felt finally find first five forth found four frequently
fully furthermore gave generally get gets getting give given gives giving go goes going gone got
greatly guess half hardly hence highly hopefully however hundred immediately indeed instance
instead keep kept kind knew know known largely last later latter least less let like likely
likewise little look lot lots made mainly make makes making many maybe mean means meanwhile merely
moreover mostly much namely naturally near nearly necessarily need needs never nevertheless next
nine nobody none nonetheless nothing nowadays nowhere obviously often oh ok okay one ones order
others otherwise overall particular particularly partly perhaps plenty please possible possibly
pretty previously primarily probably put quickly quite rarely rather really recently regarding
regardless relatively right said say saying says second see seem seemed seems seen seldom seven
several similarly simply six slightly somebody somehow someone something sometimes somewhat
somewhere soon sort specifically still suddenly suppose sure surely take taken takes taking tell
ten thereby therefore thing things think third though thought three thus today together told took
totally tried truly try trying twice two typically ultimately unfortunately use used uses using
usually various want wanted wants way well went whatever whole wholly yeah yes yet
"""
KEPT = STOPWORDS | frozenset(_LISTED.split())
END_OF_SENTENCE = 1
_SYMBOLS = 60_000  # a few hundred are in use, so two seldom share a number


@dataclass(frozen=True)
class Masked:
    symbols: Integers  # each sentence closed by END_OF_SENTENCE
    spans: list[Span]  # of each symbol's token in the text


def masked_word(token: Tagged) -> str:
    word, label = token.text.lower(), _CLASSES.get(token.tag[:3]) or _CLASSES.get(token.tag[:2])
    return word if word in KEPT or not label else label


def posnoise(writing: Writing) -> Masked:
    symbols, spans = [], []
    tokens = writing.tagged or [Tagged(".", ".", 0)]
    for place, token in enumerate(tokens):
        symbols.append(2 + zlib.crc32(masked_word(token).encode(errors="replace")) % _SYMBOLS)
        spans.append(Span(token.start, token.start + len(token.text)))
        if place + 1 == len(tokens) or (token.tag == "." and tokens[place + 1].tag != "."):
            symbols.append(END_OF_SENTENCE)
            spans.append(spans[-1])
    return Masked(np.array(symbols), spans)
