"""What gives a writer away, besides the style that masking changes."""

from penname.inspection.content import identifying_content
from penname.inspection.findings import Finding, FindingKind, Inspection
from penname.inspection.hidden import cleaning_edits
from penname.inspection.inspector import inspect_document

__all__ = [
    "Finding",
    "FindingKind",
    "Inspection",
    "cleaning_edits",
    "identifying_content",
    "inspect_document",
]
