"""Distil a small tagger, parser and entity recogniser from a large spaCy pipeline."""

import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from thinc.api import NumpyOps, set_current_ops

from penname.atomic import partial_beside, write_atomically
from penname.language.parser import load_pipeline
from penname.training.corpus import Corpus
from penname.training.provenance import Provenance
from penname.training.treebank import read_treebank

TEACHER_WORDS = 1_000_000
HELD_OUT_WORDS = 20_000


def distil_parser(
    corpus: Corpus, treebank: Path, teacher_name: str, work: Path, steps: int, seed: int
) -> None:
    """Label the corpus with the teacher, then train a student under `work`."""
    work.mkdir(parents=True, exist_ok=True)
    set_current_ops(NumpyOps(use_blis=False))  # NumPy's own BLAS can be four times as fast
    if not (work / "train.spacy").exists():
        teacher = load_pipeline(teacher_name)
        _label(corpus, treebank, teacher, work, random.Random(seed))
    config = spacy.util.load_config(
        Path(__file__).with_name("parser.cfg"), overrides={"training.max_steps": steps}
    )
    config = spacy.util.load_model_from_config(config, auto_fill=True).config
    config["paths"].update(train=str(work / "train.spacy"), dev=str(work / "dev.spacy"))
    config["system"]["seed"] = seed
    train(init_nlp(config), work, stdout=sys.stderr)


def export_parser(work: Path, treebank: Path, origin: Provenance, output: Path) -> None:
    """The best checkpoint, without the training text's words, and with its measured accuracy."""
    pipeline = spacy.load(work / "model-best")
    measured = {"treebank_tag_accuracy": tag_accuracy(pipeline, treebank)}
    teacher = DocBin().from_disk(work / "test.spacy").get_docs(pipeline.vocab)
    scores = pipeline.evaluate([Example(pipeline.make_doc(doc.text), doc) for doc in teacher])
    for name in ("tag_acc", "dep_uas", "dep_las", "sents_f", "ents_f"):
        measured[f"teacher_agreement_{name}"] = round(scores[name], 4)
    pipeline.config["paths"].update(train=None, dev=None)
    pipeline.meta.pop("performance", None)
    with partial_beside(output) as partial:
        pipeline.to_disk(partial)
        labels = sorted({label for listed in pipeline.pipe_labels.values() for label in listed})
        (partial / "vocab" / "strings.json").write_text(json.dumps(labels))
        steps = pipeline.config["training"]["max_steps"]
        origin.manifest("parser", {"steps": steps}, **measured).write(partial)


def tag_accuracy(pipeline: Language, treebank: Path) -> float:
    """On the test set, in the treebank's own tokens."""
    gold = list(read_treebank(treebank / "ewt-test.conllu.gz", pipeline.vocab))
    tagged = pipeline.pipe(map(_bare, gold), disable=["parser", "ner"])
    pairs = [pair for a, b in zip(gold, tagged, strict=True) for pair in zip(a, b, strict=True)]
    return round(sum(truth.tag_ == token.tag_ for truth, token in pairs) / len(pairs), 4)


def _bare(doc: Doc) -> Doc:
    return Doc(doc.vocab, [t.text for t in doc], [bool(t.whitespace_) for t in doc])


def _label(
    corpus: Corpus, treebank: Path, teacher: Language, work: Path, rng: random.Random
) -> None:
    training, held_out = corpus.split_by_author(0.06)
    unseen = list(teacher.pipe(_paragraphs(held_out, 2 * HELD_OUT_WORDS, rng)))
    DocBin(docs=unseen[::2]).to_disk(work / "dev.spacy")
    DocBin(docs=unseen[1::2]).to_disk(work / "test.spacy")
    labelled = DocBin(docs=teacher.pipe(_paragraphs(training, TEACHER_WORDS, rng), batch_size=32))
    for doc in _with_gold_tags(treebank / "ewt-train.conllu.gz", teacher):
        labelled.add(doc)
    write_atomically(work / "train.spacy", labelled.to_bytes())


def _paragraphs(corpus: Corpus, words: int, rng: random.Random) -> list[str]:
    """Paragraphs from every source, the large sources weighing less than their size."""
    by_source: dict[str, list[str]] = defaultdict(list)
    for sample in corpus.samples:
        by_source[sample.source] += [p for p in sample.text.split("\n") if 15 < len(p) < 2000]
    weights = {source: sum(map(len, texts)) ** 0.5 for source, texts in by_source.items()}
    chosen = []
    for source, texts in by_source.items():
        rng.shuffle(texts)
        allowance = words * weights[source] / sum(weights.values())
        while texts and allowance > 0:
            chosen.append(texts.pop())
            allowance -= chosen[-1].count(" ") + 1
    return chosen


def _with_gold_tags(path: Path, teacher: Language) -> Iterator[Doc]:
    """The treebank's tags with the teacher's parse, whose labels differ from the treebank's."""
    gold = list(read_treebank(path, teacher.vocab))
    for tagged, parsed in zip(gold, teacher.pipe(map(_bare, gold)), strict=True):
        for truth, token in zip(tagged, parsed, strict=True):
            token.tag_ = truth.tag_
        yield parsed
