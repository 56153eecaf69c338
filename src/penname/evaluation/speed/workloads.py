"""Timed work. Each runs in a process of its own, and prints its warm CPU seconds."""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from penname.formats.pan_verification import read_problems
from penname.prose import prose_of

KNOWN_WORDS, QUESTIONED_WORDS = 1500, 500
_REFERENCE_TEXTS = 30
Work = Callable[[], object]


def _texts(folder: Path) -> Iterator[str]:
    return (prose_of(problem.documents()[0][0]).text for problem in read_problems(folder))


def _words(folder: Path, start: int, count: int) -> str:
    words = (word for text in _texts(folder) for word in text.split(" "))
    return " ".join(islice(words, start, start + count))


def _case(folder: Path, scale: int) -> tuple[str, str]:
    asked = QUESTIONED_WORDS * scale
    return _words(folder, 0, asked), _words(folder, asked, KNOWN_WORDS * scale)


def verify(folder: Path, scale: int) -> Work:
    import penname

    case = _case(folder, scale)
    return lambda: penname.verify(*case)


def lambdag(folder: Path, scale: int) -> Work:
    """On plain tokens, so the peer is spared the tagging that POSNoise would cost it."""
    from lambdag import LambdaGMethod

    questioned, known = _case(folder, scale)
    others = {str(n): [t] for n, t in enumerate(islice(_texts(folder), 2, 2 + _REFERENCE_TEXTS))}
    method = LambdaGMethod("tokens", 10, "kneser_ney", True, True, _REFERENCE_TEXTS, random_seed=0)
    return lambda: method.lambdag([(known, "known", questioned, "questioned")], others)


def mask(folder: Path, scale: int, recipe: str = "default") -> Work:
    import penname
    from penname.language.parser import keep_torch_out
    from penname.recipes import load_recipe

    keep_torch_out()
    load_recipe(recipe)
    draft = _case(folder, scale)[0]
    return lambda: penname.mask(draft, recipe=recipe, seed=0)


def mask_neural(folder: Path, scale: int) -> Work:
    return mask(folder, scale, "neural")


def paraphrase(folder: Path, scale: int) -> Work:
    """The peer: one plain paraphrase in `transformers`, as long as the draft."""
    import torch
    import transformers

    from penname.models.store import NEURAL, model_folder

    weights = model_folder(NEURAL["paraphraser"])
    tokeniser = transformers.AutoTokenizer.from_pretrained(weights, local_files_only=True)
    model = transformers.AutoModelForCausalLM.from_pretrained(weights, dtype=torch.float32)
    draft = _case(folder, scale)[0]
    request = [{"role": "user", "content": f"Paraphrase this text:\n\n{draft}"}]
    inputs: Any = tokeniser.apply_chat_template(
        request, add_generation_prompt=True, return_tensors="pt"
    )
    length = len(tokeniser(draft)["input_ids"])
    return lambda: model.generate(**inputs, min_new_tokens=length, max_new_tokens=length)


WORKLOADS = {w.__name__: w for w in (verify, lambdag, mask, mask_neural, paraphrase)}

if __name__ == "__main__":
    name, source, size, repeats = sys.argv[1:]
    work, seconds = WORKLOADS[name](Path(source), int(size)), []
    for _ in range(int(repeats)):
        started = time.process_time()
        work()
        seconds.append(time.process_time() - started)
    warm = sorted(seconds[1:] or seconds)
    print(warm[len(warm) // 2])
