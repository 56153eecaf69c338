"""The rewriters of syntax and habits, by how the masker uses them."""

from penname.masking.candidates import Rewriter
from penname.masking.rewriters import contractions

SYNTAX: tuple[Rewriter, ...] = ()

HABITS: tuple[Rewriter, ...] = (
    contractions.expand_contractions,
    contractions.contract_negatives,
    contractions.contract_verbs,
)

# One-way fixes that nearly every writer wants, applied wherever the locks allow.
CORRECTIONS: tuple[Rewriter, ...] = ()
