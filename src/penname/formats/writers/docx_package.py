"""The fixed parts of a Word file.

They are written out here because every library's template brings properties, revision ids and a
thumbnail. All files that penname writes are alike in everything but their text.
"""

import io
import zipfile
from collections.abc import Sequence
from xml.sax.saxutils import quoteattr

LIST_LEVELS = 9
TEXT_WIDTH = 9360  # twentieths of a point: 6.5 inches

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_NAMESPACES = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_RELATIONS}"'
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_SIDE_PARTS = ("styles", "numbering", "settings")
_EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
_MONOSPACE = '<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/></w:rPr>'
_SETTINGS = (
    '<w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
)


def package(body: str, links: Sequence[str], lists: Sequence[tuple[int, int]]) -> bytes:
    """`lists` has the level and the first number of each numbered list, from list 2 on."""
    relations = [_relation(part, part, f"{part}.xml") for part in _SIDE_PARTS]
    relations += [_relation(f"link{n}", "hyperlink", link) for n, link in enumerate(links)]
    parts = {
        "[Content_Types].xml": _content_types(),
        "_rels/.rels": _relations([_relation("main", "officeDocument", "word/document.xml")]),
        "word/document.xml": _root("document", f"<w:body>{body}<w:sectPr/></w:body>"),
        "word/_rels/document.xml.rels": _relations(relations),
        "word/styles.xml": _root("styles", _styles()),
        "word/numbering.xml": _root("numbering", _numbering(lists)),
        "word/settings.xml": _root("settings", _SETTINGS),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, xml in parts.items():
            entry = zipfile.ZipInfo(name, _EARLIEST_ZIP_DATE)
            entry.create_system = 0  # the default names the operating system
            declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
            archive.writestr(entry, declaration + xml, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _root(tag: str, content: str) -> str:
    return f"<w:{tag} {_NAMESPACES}>{content}</w:{tag}>"


def _content_types() -> str:
    kinds = {"document": "document.main"} | {part: part for part in _SIDE_PARTS}
    overrides = "".join(
        f'<Override PartName="/word/{part}.xml" ContentType="{_WORD_TYPE}.{kind}+xml"/>'
        for part, kind in kinds.items()
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
    )


def _relation(identifier: str, kind: str, target: str) -> str:
    mode = ' TargetMode="External"' if kind == "hyperlink" else ""
    return (
        f'<Relationship Id="{identifier}" Type="{_RELATIONS}/{kind}" '
        f"Target={quoteattr(target)}{mode}/>"
    )


def _relations(relations: Sequence[str]) -> str:
    namespace = f"{_SCHEMAS}/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(relations)}</Relationships>'


def _style(name: str, properties: str, kind: str = "paragraph") -> str:
    identifier = name.title().replace(" ", "")
    parent = '<w:basedOn w:val="Normal"/>' if kind == "paragraph" else ""
    return (
        f'<w:style w:type="{kind}" w:styleId="{identifier}"><w:name w:val="{name}"/>'
        f"{parent}<w:qFormat/>{properties}</w:style>"
    )


def _styles() -> str:
    borders = "".join(
        f'<w:{side} w:val="single" w:sz="4" w:space="0" w:color="auto"/>'
        for side in ("top", "left", "bottom", "right", "insideH", "insideV")
    )
    padding = '<w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/>'
    table = f"<w:tblBorders>{borders}</w:tblBorders><w:tblCellMar>{padding}</w:tblCellMar>"
    headings = (
        _style(
            f"heading {level}",
            '<w:pPr><w:keepNext/><w:spacing w:before="240" w:after="120"/>'
            f'<w:outlineLvl w:val="{level - 1}"/></w:pPr>'
            f'<w:rPr><w:b/><w:sz w:val="{half_points}"/></w:rPr>',
        )
        for level, half_points in enumerate((36, 30, 26, 24, 22, 22), 1)
    )
    link = '<w:rPr><w:color w:val="0563C1"/></w:rPr>'
    return "".join(
        [
            '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/>'
            '<w:sz w:val="22"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>'
            '<w:spacing w:after="160"/></w:pPr></w:pPrDefault></w:docDefaults>'
            '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
            '<w:name w:val="Normal"/><w:qFormat/></w:style>',
            *headings,
            _style("Quote", '<w:pPr><w:ind w:left="720" w:right="720"/></w:pPr>'),
            _style("List Paragraph", "<w:pPr><w:contextualSpacing/></w:pPr>"),
            _style("Source Code", _MONOSPACE),
            _style("Verbatim Char", _MONOSPACE, "character"),
            _style("Hyperlink", link, "character"),
            _style("Table Grid", f"<w:tblPr>{table}</w:tblPr>", "table"),
        ]
    )


def _numbering(lists: Sequence[tuple[int, int]]) -> str:
    definitions = "".join(
        f'<w:abstractNum w:abstractNumId="{identifier}">'
        + "".join(_level(level, form) for level in range(LIST_LEVELS))
        + "</w:abstractNum>"
        for identifier, form in enumerate(("bullet", "decimal"))
    )
    numbered = "".join(
        f'<w:num w:numId="{identifier}"><w:abstractNumId w:val="1"/>'
        f'<w:lvlOverride w:ilvl="{level}"><w:startOverride w:val="{first}"/>'
        "</w:lvlOverride></w:num>"
        for identifier, (level, first) in enumerate(lists, 2)
    )
    return f'{definitions}<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>{numbered}'


def _level(level: int, form: str) -> str:
    marker = "•" if form == "bullet" else f"%{level + 1}."
    return (
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{marker}"/><w:lvlJc w:val="left"/>'
        f'<w:pPr><w:ind w:left="{720 * (level + 1)}" w:hanging="360"/></w:pPr></w:lvl>'
    )
