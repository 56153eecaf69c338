"""What the default verifier says where it should be careful: disguise, and a far genre."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from penname import api
from penname.evaluation.masking.lineup import attacker_files
from penname.evaluation.tables import markdown_table
from penname.formats.pan_masking import ORIGINAL, masking_problems
from penname.formats.reading import list_documents

_VERDICTS = ("same", "inconclusive", "different")
_AUTHORS = ("hamilton", "jay", "madison")


def verdict_table(corpora: Path) -> str:
    rows = []
    for name, verdicts in _groups(corpora):
        counts = Counter(verdicts)
        rows.append([name, counts.total(), *(counts[verdict] for verdict in _VERDICTS)])
    return markdown_table(["Cases", "Count", *_VERDICTS], rows)


def _groups(corpora: Path) -> Iterator[tuple[str, Iterable[str]]]:
    for name in ("self-disguised", "essays", "forum"):
        folder = corpora / "mask" / name
        originals = [problem / ORIGINAL for problem in masking_problems(folder)]
        pairs = list(zip(originals, attacker_files(folder), strict=True))
        yield f"One author, {name}", (api.verify(text, known).verdict for text, known in pairs)
        if name != "self-disguised":
            masked = ((api.mask(text, seed=0).text, known) for text, known in pairs)
            yield f"One author, {name}, masked", (api.verify(*pair).verdict for pair in masked)
    papers = corpora / "federalist"
    for author in ("hamilton", "jay", "disputed"):
        texts = list_documents(papers / author)
        verdicts = (api.verify(text, papers / "madison").verdict for text in texts)
        yield f"Federalist: {author} against Madison", verdicts


def federalist_table(corpora: Path) -> str:
    papers = corpora / "federalist"
    candidates = {author: papers / author for author in _AUTHORS}
    rows = []
    for paper in list_documents(papers / "disputed"):
        result = api.attribute(paper, candidates)
        best = result.candidates[0]
        rows.append([paper.stem, result.verdict, best.name, f"{best.probability:.0%}"])
    return markdown_table(["Disputed paper", "Verdict", "Ranked first", "Probability"], rows)
