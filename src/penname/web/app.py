"""The editor's routes. They serve its own page, and are no public interface."""

import base64
import binascii
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from penname.aftercare.editing import Editor
from penname.errors import InputError, PennameError
from penname.examining import examine
from penname.formats.reading import read_bytes
from penname.masking import recipe
from penname.recipes import load_recipe
from penname.reports.verification import verification_page
from penname.sources import text_document
from penname.text import Document
from penname.web.tasks import MODELS_IN_USE, Progress, Tasks


class Upload(BaseModel):
    """Files come as base64 in JSON, since form uploads are spooled to the temporary folder."""

    name: str = "your draft"
    text: str = ""
    base64: str | None = None

    def read(self) -> tuple[Document, bytes | None]:
        if self.base64 is None:
            return text_document(self.text, self.name), None
        try:
            data = base64.b64decode(self.base64)
        except (binascii.Error, ValueError) as error:
            raise InputError(f"{self.name}: did not arrive whole. Choose it again.") from error
        return read_bytes(data, self.name), data


class Masking(BaseModel):
    draft: Upload
    recipe: str = "default"
    strength: str = "normal"
    keep: list[str] = []

    def run(self, progress: Progress) -> Editor:
        request = recipe.Request(self.strength, tuple(filter(str.strip, self.keep)))
        return Editor(*self.draft.read(), load_recipe(self.recipe), request, progress)


class Verifying(BaseModel):
    questioned: Upload
    known: list[Upload]

    def run(self, progress: Progress) -> dict[str, Any]:
        documents = []
        for upload in (self.questioned, *self.known):
            documents.append(upload.read()[0])
            progress(0.5 * len(documents) / (1 + len(self.known)))
        examination = examine(documents[0], documents[1:])
        result = examination.result()
        progress(0.9)
        page = verification_page(examination, result)
        return {"verdict": result.verdict, "summary": result.summary, "page": page}


class Wording(BaseModel):
    """The page holds the state of the review, and sends each passage's present wording."""

    texts: list[str]
    suffix: str = ".txt"


def create_app() -> FastAPI:
    app, tasks = FastAPI(openapi_url=None), Tasks()
    app.add_exception_handler(PennameError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    _add_task_routes(app, tasks)
    _add_editing_routes(app, tasks)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app


def _refuse(request: Request, error: Exception) -> JSONResponse:
    known = isinstance(error, PennameError)
    return JSONResponse({"error": str(error) if known else "The request is malformed."}, 400)


def _add_task_routes(app: FastAPI, tasks: Tasks) -> None:
    @app.post("/api/mask")
    async def mask(work: Masking) -> dict[str, str]:
        return {"task": tasks.start(work.run)}

    @app.post("/api/verify")
    async def verify(work: Verifying) -> dict[str, str]:
        return {"task": tasks.start(work.run)}

    @app.get("/api/tasks/{name}")
    async def watch(name: str) -> dict[str, Any]:
        task = tasks[name]
        result = task.result.overview if isinstance(task.result, Editor) else task.result
        return {"progress": task.progress, "error": task.error, "result": result}

    @app.delete("/api/tasks/{name}")
    async def forget(name: str) -> None:
        tasks.forget(name)


def _add_editing_routes(app: FastAPI, tasks: Tasks) -> None:
    def editor(name: str) -> Editor:
        if not isinstance(found := tasks[name].result, Editor):
            raise InputError("This draft has not been masked yet.")
        return found

    @app.post("/api/tasks/{name}/risk")
    def risk(name: str, wording: Wording) -> dict[str, Any]:
        with MODELS_IN_USE:
            return asdict(editor(name).standing(wording.texts))

    @app.get("/api/tasks/{name}/alternatives/{passage}")
    def alternatives(name: str, passage: int) -> list[str]:
        with MODELS_IN_USE:
            return editor(name).alternatives(passage)

    @app.post("/api/tasks/{name}/check")
    def check(name: str, wording: Wording) -> dict[str, Any]:
        with MODELS_IN_USE:
            result = editor(name).result(wording.texts)
        return {
            "check": result.check.sentence if result.check else "",
            "remaining": [asdict(telltale) for telltale in result.remaining],
            "warnings": result.warnings,
        }

    @app.post("/api/tasks/{name}/file")
    def file(name: str, wording: Wording) -> dict[str, Any]:
        with MODELS_IN_USE:
            rendered = editor(name).rendered(wording.texts, wording.suffix)
        return {"base64": base64.b64encode(rendered.data).decode(), "losses": rendered.losses}
