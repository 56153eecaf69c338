"""Fill a page's template. Everything is escaped, so a text stays text."""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_FOLDER = Path(__file__).with_name("templates")
_STYLE = (_FOLDER / "page.css").read_text("utf-8")
STYLE_HASH = f"sha256-{base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}"
_TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined
)


def fill(template: str, **values: object) -> str:
    page = _TEMPLATES.get_template(template).render(style=_STYLE, style_hash=STYLE_HASH, **values)
    return page.encode(errors="replace").decode()
