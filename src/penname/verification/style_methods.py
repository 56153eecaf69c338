"""The methods that read the style model: the default, Delta, impostors and LambdaG."""

import zlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from penname.arrays import Floats, Integers, largest, unit
from penname.features.crowd import CROWD_WORDS, Crowd
from penname.features.excerpts import cut_into_excerpts
from penname.features.model import StyleModel
from penname.features.ngrams import View
from penname.features.posnoise import posnoise
from penname.features.writing import Writing
from penname.verification.contract import Case, Heat, Score
from penname.verification.lambdag import SAMPLES, Symbols, token_ratios

_COHORT_SHARE = 0.09  # of the population: the texts that score highest against each side
_DELTA_WORDS, _DELTA_TEXTS = 150, 100
_IMPOSTORS, _ROUNDS = 50, 100
_GRAMMAR_TEXTS = 60
_LEAST_CONSISTENCY = 0.02


@dataclass(frozen=True, eq=False)
class StyleMethods:
    style: StyleModel

    def crowd(self, case: Case) -> Crowd:
        return case.reference or self.style.population

    def similar_texts(self, case: Case, count: int) -> Integers:
        """The reference texts nearest to the case in topic and genre."""
        places = [self.style.profile(side).place for side in (case.known, case.questioned)]
        return self.crowd(case).nearest((places[0] + places[1]) / 2, count)

    def learnt(self, case: Case) -> Score:
        """The cosine under the learnt metric, set against a cohort and against each text's own
        consistency. An unfamiliar genre raises the cosine and the consistency alike."""
        sides = case.known, case.questioned
        known, questioned = map(self.style.profile, sides)
        cosine = float(known.vector @ questioned.vector)
        normalised = np.mean(
            [(cosine - m) / s for m, s in (w.analysed(self._cohort) for w in sides)]
        )
        first, second = unit(known.halves), unit(questioned.halves)
        own = [max(float(half[0] @ half[1]), _LEAST_CONSISTENCY) for half in (first, second)]
        relative = float((first @ second.T).mean() / np.sqrt(own[0] * own[1]))
        # Far above the cohort, more says only that the genre is strange.
        values = (float(np.tanh(normalised / 5)), min(relative, 1.5))
        if case.reference:
            return Score((*values, *_among(case.reference, known.rates, questioned.rates)))
        return Score(values)

    def _cohort(self, writing: Writing) -> tuple[float, float]:
        population = self.style.population
        cosines = population.cosines(self.style.profile(writing).vector, population.metric)
        highest = cosines[largest(cosines, max(round(_COHORT_SHARE * len(cosines)), 20))]
        return float(highest.mean()), float(highest.std()) + 1e-3

    def burrows_delta(self, case: Case) -> Score:
        known, questioned = self._standard_word_rates(case)
        return Score((-float(np.abs(known - questioned).mean()),))

    def cosine_delta(self, case: Case) -> Score:
        known, questioned = unit(self._standard_word_rates(case))
        return Score((float(known @ questioned) - 1,))

    def _standard_word_rates(self, case: Case) -> Floats:
        rows = self.crowd(case).rates[self.similar_texts(case, _DELTA_TEXTS)]
        reference = np.square(rows[:, self._words].toarray())
        spread = reference.std(axis=0)
        commonest = largest(np.where(spread > 0, reference.mean(axis=0), 0), _DELTA_WORDS)
        commonest = commonest[spread[commonest] > 0]
        sides = [self.style.profile(side).rates for side in (case.known, case.questioned)]
        rates = np.square(np.array(sides)[:, self._words[commonest]])
        standard: Floats = (rates - reference.mean(axis=0)[commonest]) / spread[commonest]
        return standard

    def impostors(self, case: Case) -> Score:
        """General Impostors: the share of rounds that a known text wins, and its mean 1/rank."""
        rows = self.crowd(case).rates[self.similar_texts(case, _IMPOSTORS)]
        others = np.square(rows[:, self._four_grams].toarray())
        idf = np.log((len(others) + 2) / (1 + (others > 0).sum(axis=0))).astype(np.float32)
        texts = np.vstack([others, case.known.analysed(self._four_gram_rates)]) * idf
        asked = np.square(self.style.profile(case.questioned).rates[self._four_grams]) * idf
        rng = _generator(case)
        features = (rng.random((len(idf), _ROUNDS), np.float32) < 0.5).astype(np.float32)
        low, high = (limit(texts, asked) @ features for limit in (np.minimum, np.maximum))
        theirs, own = np.split(low / (high + 1e-9), [len(others)])  # [texts, rounds]
        drawn = rng.random(theirs.shape) < 0.5
        ranks = 1 + ((theirs >= own[:, None]) & drawn).sum(axis=1)
        return Score((float((ranks == 1).mean()), float(np.log(1 / ranks).mean())))

    def _four_gram_rates(self, writing: Writing) -> Floats:
        """Of pieces as long as the impostors, since a longer text is nearer to everything."""
        pieces = cut_into_excerpts(writing.text, CROWD_WORDS)
        counts = self.style.space.count(pieces)[:, self._four_grams].toarray()
        rates: Floats = counts * np.array([[1000 / len(piece)] for piece in pieces], np.float32)
        return rates

    def lambdag(self, case: Case) -> Score:
        ratios = self._token_ratios(case)
        return Score((float(ratios.sum() / np.sqrt(len(ratios))),))

    def lambdag_heat(self, case: Case) -> Heat:
        return Heat(case.questioned.analysed(posnoise).spans, self._token_ratios(case).tolist())

    def _token_ratios(self, case: Case) -> Floats:
        known, questioned = (
            Symbols(side.analysed(posnoise).symbols) for side in (case.known, case.questioned)
        )
        texts = map(self.crowd(case).grammar, self.similar_texts(case, _GRAMMAR_TEXTS))
        pool = Symbols(np.concatenate(list(texts)))
        samples = pool.sample(len(known.sentence_ends), SAMPLES, _generator(case))
        return token_ratios(known, questioned, samples)

    @cached_property
    def _words(self) -> Integers:
        return self.style.space.select(View.WORDS, str.isalpha)

    @cached_property
    def _four_grams(self) -> Integers:
        return self.style.space.select(View.CHARACTERS, lambda name: len(name) == 4)


def _among(reference: Crowd, *rates: Floats) -> tuple[float, float]:
    """The cosine measured from the reference's middle, raw and as a standard score there."""
    vectors = unit(reference.centred.deviations(np.array(rates)))
    cosine = float(vectors[0] @ vectors[1])
    cohorts = [reference.cosines(vector, reference.centred) for vector in vectors]
    standard = np.mean([(cosine - c.mean()) / (c.std() + 0.005) for c in cohorts])
    return cosine, float(np.arcsinh(standard / 3))


def _generator(case: Case) -> np.random.Generator:
    """Seeded by the case, so that an examiner can repeat an answer exactly."""
    return np.random.default_rng(zlib.crc32(case.questioned.text.encode(errors="replace")))
