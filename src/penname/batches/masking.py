"""Mask every problem of a PAN folder, or every document of any folder."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from penname.atomic import refuse_to_overwrite, write_atomically
from penname.batches.journal import journal_in
from penname.batches.observer import Observer
from penname.batches.workers import Workers
from penname.errors import InputError
from penname.features.writing import Writing
from penname.formats import pan_masking
from penname.formats.reading import list_documents, read_document
from penname.formats.writing import default_suffix, render
from penname.language.english import english_prose
from penname.limits import MAX_VERIFY_WORDS
from penname.masking.recipe import Recipe, Request
from penname.recipes import load_recipe
from penname.text import Document, Edit, apply_edits


@dataclass(frozen=True)
class Item:
    """A draft, or why it could not be read. Its `name` makes its seed its own."""

    name: str
    document: Document | None = None
    known: tuple[Document, ...] = ()
    fault: str = ""


@dataclass(frozen=True)
class Output:
    data: bytes | None = field(repr=False)
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Masker:
    """Small enough to send to a worker, which loads the models once and keeps them."""

    recipe: str = "default"
    request: Request = field(default_factory=Request)
    settings: tuple[tuple[str, str], ...] = ()

    def loaded(self) -> Recipe:
        return _recipe(self.recipe, self.settings)

    def edits(self, item: Item) -> list[Edit]:
        if not item.document:
            raise InputError(item.fault)
        known = []
        for document in item.known:
            with suppress(InputError):  # samples only guide the search, which can do without
                known.append(Writing(english_prose(document, MAX_VERIFY_WORDS).text))
        request = self.request
        if request.seed is not None:
            digest = hashlib.sha256(f"{request.seed} {item.name}".encode(errors="replace"))
            request = replace(request, seed=int(digest.hexdigest(), 16))
        return self.loaded().run(item.document, request, known).draft.edits()

    def as_pan(self, item: Item) -> Output:
        return self._output(item, _pan_json)

    def as_document(self, item: Item) -> Output:
        return self._output(item, _fresh_file)

    def _output(self, item: Item, write: Callable[[Document, list[Edit]], Output]) -> Output:
        try:
            edits = self.edits(item)
        except InputError as error:
            return Output(None, (f"No output: {error}",))
        assert item.document
        return write(item.document, edits)


@lru_cache(4)
def _recipe(name: str, settings: tuple[tuple[str, str], ...]) -> Recipe:
    return load_recipe(name, dict(settings))


def _pan_json(document: Document, edits: list[Edit]) -> Output:
    return Output(
        pan_masking.obfuscation_json(pan_masking.segments_of(document.text, edits)).encode()
    )


def _fresh_file(document: Document, edits: list[Edit]) -> Output:
    rendered = render(document, apply_edits(document.text, edits), default_suffix(document.name))
    losses = (*document.losses, *rendered.losses)
    return Output(rendered.data, tuple(f"{document.name}: {loss}" for loss in losses))


def pan_item(problem: Path) -> Item:
    known = []
    for path in pan_masking.same_author_files(problem):
        with suppress(InputError):
            known.append(read_document(path))
    try:
        return Item(problem.name, pan_masking.read_original(problem), tuple(known))
    except InputError as error:
        return Item(problem.name, fault=str(error))


def mask_problems(
    source: Path, target: Path, masker: Masker, workers: Workers, observer: Observer
) -> int:
    """Returns how many problems have an output."""
    plan = {p: target / p.name / pan_masking.OUTPUT for p in pan_masking.masking_problems(source)}
    inputs = [file for problem in plan for file in sorted(problem.glob("*.txt"))]
    return _run(plan, inputs, target, pan_item, masker, masker.as_pan, workers, observer)


def mask_documents(
    source: Path,
    target: Path,
    known: Sequence[Document],
    masker: Masker,
    workers: Workers,
    observer: Observer,
) -> int:
    """Returns how many documents were written. Each keeps its place in the folder."""
    if source.resolve() in [target.resolve(), *target.resolve().parents]:
        raise InputError(f"{target}: lies inside the input. Choose a folder outside it.")
    plan, taken = {}, set()
    for path in list_documents(source):
        output = (target / path.relative_to(source)).with_suffix(default_suffix(path.name))
        while str(output).lower() in taken:  # "a.pdf" and "a.txt" would both become "a.txt"
            output = output.with_name(f"{output.stem}-{path.suffix[1:]}{output.suffix}")
        taken.add(str(output).lower())
        refuse_to_overwrite(output, [path, source, *(Path(d.name) for d in known)])
        plan[path] = output

    def item(path: Path) -> Item:
        name = path.relative_to(source).as_posix()
        try:
            return Item(name, read_document(path), tuple(known))
        except InputError as error:
            return Item(name, fault=str(error))

    inputs = [*plan, *(Path(document.name) for document in known)]
    return _run(plan, inputs, target, item, masker, masker.as_document, workers, observer)


def _run(
    plan: Mapping[Path, Path],
    inputs: Sequence[Path],
    target: Path,
    read: Callable[[Path], Item],
    masker: Masker,
    task: Callable[[Item], Output],
    workers: Workers,
    observer: Observer,
) -> int:
    if notice := masker.loaded().notice:
        observer.warn(notice)
    with journal_in(target, masker, inputs) as journal:
        waiting = list(plan)[journal.done :]
        for path, output in zip(waiting, workers.map(task, map(read, waiting)), strict=True):
            for warning in output.warnings:
                observer.warn(warning)
            if output.data is not None:
                write_atomically(plan[path], output.data)
            journal.add("failed" if output.data is None else "written")
            observer.progress(journal.done, len(plan))
        return sum(line == b"written\n" for line in journal.lines())
