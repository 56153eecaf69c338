"""Load the neural recipe's models, and put its searches together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from penname.errors import InputError
from penname.extras import require_extra
from penname.masking.candidates import Rewriter
from penname.masking.gates import Proposal, Ruling
from penname.masking.neural.paraphrasing import Paraphraser, Paraphrasing
from penname.masking.neural.server import ServerParaphraser
from penname.masking.neural.settings import NeuralSettings
from penname.masking.neural.styles import STYLES
from penname.masking.neural.word_choices import WordChoices
from penname.masking.search import GreedySearch, Search
from penname.models.store import model_folder

_PARAPHRASE_SHARE = 0.3


@dataclass(frozen=True)
class EntailmentGate:
    both_ways: Callable[[str, str, float], float]
    threshold: float

    def __call__(self, proposal: Proposal) -> Ruling:
        value = self.both_ways(proposal.original, proposal.text, self.threshold)
        return Ruling(value > self.threshold, value, "entailment in both directions")


@cache
def neural_stages(
    settings: NeuralSettings, rules: Sequence[Rewriter], corrections: Sequence[Rewriter]
) -> list[Search]:
    if unknown := set(settings.styles) - STYLES.keys():
        raise InputError(f"There is no style '{min(unknown)}'. Choose from: {', '.join(STYLES)}.")
    paraphrase: Paraphraser | None = ServerParaphraser(settings) if settings.server else None
    require_extra("neural", "The neural recipe")
    names = [
        settings.entailment_model,
        settings.word_model,
        *([] if paraphrase else [settings.model]),
    ]
    folders = [model_folder(name) for name in names]  # says what is missing before the slow imports

    from penname.masking.neural.local import LocalParaphraser
    from penname.models.neural import Entailment, WordGuesser

    gates = [EntailmentGate(Entailment(folders[0]).both_ways, settings.entailment)]
    words = WordChoices(WordGuesser(folders[1]).alternatives)
    paraphrase = paraphrase or LocalParaphraser(folders[2])
    styles = [STYLES[name] for name in settings.styles]
    return [
        Paraphrasing(paraphrase, styles, gates, _PARAPHRASE_SHARE, settings.tries),
        GreedySearch([*rules, words], corrections, gates),
    ]
