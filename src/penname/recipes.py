"""The named masking recipes, each a few lines over shared parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from penname.errors import InputError
from penname.masking.bakhteev2017.content import Content
from penname.masking.bakhteev2017.loop import LeastUsedFirst
from penname.masking.bakhteev2017.settings import PaperSettings
from penname.masking.bakhteev2017.structure import Structure
from penname.masking.candidates import Rewriter
from penname.masking.neural.settings import NeuralSettings
from penname.masking.neural.stages import neural_stages
from penname.masking.recipe import Recipe
from penname.masking.rewriters.catalogue import CORRECTIONS, HABITS, SYNTAX
from penname.masking.rewriters.contractions import expand_contractions, expand_doubtful_contractions
from penname.masking.rewriters.words import swap_words
from penname.masking.search import GreedySearch
from penname.settings import overridden

Settings = Mapping[str, object]
RULES = (*SYNTAX, *HABITS, swap_words)


@dataclass(frozen=True)
class _NoSettings:
    pass


def default(changes: Settings) -> Recipe:
    overridden(_NoSettings(), changes)
    return Recipe("default", [GreedySearch(RULES, CORRECTIONS)])


def neural(changes: Settings) -> Recipe:
    settings = overridden(NeuralSettings(), changes)
    remote = settings.server and settings.allow_remote
    notice = f"The draft's sentences are sent to {settings.server}." if remote else ""
    return Recipe("neural", neural_stages(settings, RULES, CORRECTIONS), notice=notice)


def bakhteev2017(changes: Settings) -> Recipe:
    settings = overridden(PaperSettings(), changes)
    structure, content = Structure(settings), Content(settings)
    methods: dict[str, Rewriter] = {
        "split": structure.split,
        "join": structure.join,
        "phrase": structure.phrase,
        "synonyms": content.synonyms,
        "autoencoder": content.autoencoder,
    }
    if unknown := set(settings.methods) - methods.keys():
        raise InputError(f"There is no method '{min(unknown)}'. Choose from: {', '.join(methods)}.")
    expand = GreedySearch((), corrections=[expand_contractions, expand_doubtful_contractions])
    loop = LeastUsedFirst([methods[name] for name in settings.methods], settings.jaccard)
    notice = (
        "bakhteev2017 follows a 2017 paper faithfully. It garbles text and changes facts: "
        "use it for research, never for a text that you will send."
    )
    return Recipe("bakhteev2017", [expand, loop], settings.locks, notice)


RECIPES: dict[str, Callable[[Settings], Recipe]] = {
    "default": default,
    "neural": neural,
    "bakhteev2017": bakhteev2017,
}


def load_recipe(name: str, settings: Settings | None = None) -> Recipe:
    if name not in RECIPES:
        raise InputError(f"There is no recipe '{name}'. Choose from: {', '.join(RECIPES)}.")
    return RECIPES[name](settings or {})
