"""Results as Markdown, the form in which the docs hold them."""

from collections.abc import Iterable, Sequence


def markdown_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *([_cell(value) for value in row] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: object) -> str:
    return short(value) if isinstance(value, float) else str(value)


def short(value: float, digits: int = 3) -> str:
    """Without the zero before the point."""
    text = f"{value:.{digits}f}"
    return text.replace("0.", ".", 1) if abs(float(text)) < 1 else text


def with_interval(value: float, interval: tuple[float, float]) -> str:
    return f"{short(value, 2)} ({short(interval[0], 2)}–{short(interval[1], 2)})"
