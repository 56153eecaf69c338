"""The writer's report, which holds the original."""

from penname.aftercare.result import Masking
from penname.reports.pages import fill
from penname.text import Document


def masking_page(document: Document, result: Masking) -> str:
    pieces, position = [], 0
    for edit in result.edits:
        pieces.append(
            (document.text[position : edit.start], document.text[edit.start : edit.end], edit)
        )
        position = edit.end
    return fill("masking.html", result=result, pieces=pieces, rest=document.text[position:])
