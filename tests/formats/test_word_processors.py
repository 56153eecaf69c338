"""Structure, emphasis and losses in .docx, .odt and .rtf."""

import docx
from sample_files import WORD, docx_with, odt_with, saved

from penname.formats.reading import read_bytes

STRUCTURED = """\
# Findings

It was **very** *odd*.

- first
- second
1. one
2. two

> Not mine.

| Item | Cost |
| --- | --- |
| Ink | 4 |

End.
"""


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def has_losses(document, *beginnings):
    return all(any(loss.startswith(b) for loss in document.losses) for b in beginnings)


def test_docx_structure():
    source = docx.Document()
    source.add_heading("Findings")
    paragraph = source.add_paragraph("It was ")
    paragraph.add_run("ve").bold = True
    paragraph.add_run("ry ").bold = True
    paragraph.add_run("odd", style="Emphasis")
    paragraph.add_run(".")
    for text in ("first", "second"):
        source.add_paragraph(text, style="List Bullet")
    for text in ("one", "two"):
        source.add_paragraph(text, style="List Number")
    source.add_paragraph("Not mine.", style="Quote")
    table = source.add_table(2, 2)
    for index, text in enumerate(("Item", "Cost", "Ink", "4")):
        table.cell(*divmod(index, 2)).text = text
    source.add_paragraph("End.")
    document = read_bytes(saved(source), "a.docx")
    assert (document.text, document.losses, document.is_markdown) == (STRUCTURED, (), True)


def test_docx_keeps_what_word_shows_and_says_what_it_drops():
    box = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    not_bold = '<w:b w:val="0"/>'
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    body = (
        f"<w:sdt><w:sdtContent><w:p>{run('Kept ')}<w:ins>{run('new ')}</w:ins>"
        f"<w:del><w:r><w:delText>old </w:delText></w:r></w:del>{run('secret', '<w:vanish/>')}"
        f'{mark("begin")}<w:r><w:instrText> HYPERLINK "https://e.org/" </w:instrText></w:r>'
        f"{mark('separate')}{run('link')}{mark('end')}{run('.', not_bold)}"
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent><w:drawing/></w:r><m:oMath/></w:p></w:sdtContent></w:sdt>"
    )
    aside = f"<w:all {WORD}><w:one><w:p>{run('Aside.')}</w:p></w:one></w:all>"
    parts = {f"word/{part}.xml": aside for part in ("comments", "footnotes", "header1")}
    document = read_bytes(docx_with(body, parts), "a.docx")
    assert document.text == "Kept new [link](https://e.org/).\n\nBoxed.\n"
    assert has_losses(document, "Comments", "Footnotes", "Page head", "Tracked", "Hidden", "Images")
    assert has_losses(document, "Equations", "Text boxes")


def test_odt_structure_and_losses():
    def items(style, *texts):
        inner = "".join(f"<text:list-item><text:p>{t}</text:p></text:list-item>" for t in texts)
        return f'<text:list text:style-name="{style}">{inner}</text:list>'

    def row(*texts):
        cells = "".join(f"<table:table-cell><text:p>{t}</text:p></table:table-cell>" for t in texts)
        return f"<table:table-row>{cells}</table:table-row>"

    styles = (
        '<style:style style:name="B"><style:text-properties fo:font-weight="bold"/></style:style>'
        '<style:style style:name="I"><style:text-properties fo:font-style="italic"/></style:style>'
        '<style:style style:name="P1" style:parent-style-name="Quotations"/>'
        '<text:list-style style:name="N"><text:list-level-style-number text:level="1" '
        'style:num-format="1"/></text:list-style>'
    )
    body = (
        "<text:tracked-changes><text:changed-region><text:deletion><text:p>Gone.</text:p>"
        "</text:deletion></text:changed-region></text:tracked-changes>"
        '<text:h text:outline-level="1">Findings</text:h><text:p>It was<text:s/>'
        '<text:span text:style-name="B">very</text:span><office:annotation><text:p>Sure?</text:p>'
        '</office:annotation> <text:span text:style-name="I">odd</text:span><text:note>'
        "<text:note-citation>1</text:note-citation><text:note-body><text:p>Note.</text:p>"
        f"</text:note-body></text:note>.</text:p>{items('L', 'first', 'second')}"
        f'{items("N", "one", "two")}<text:p text:style-name="P1">Not mine.</text:p>'
        f"<table:table>{row('Item', 'Cost')}{row('Ink', '4')}</table:table><text:p>End.</text:p>"
    )
    document = read_bytes(odt_with(body, styles), "a.odt")
    assert document.text == STRUCTURED
    assert has_losses(document, "Tracked", "Comments", "Footnotes")


def test_rtf_structure_and_losses():
    source = rb"""{\rtf1\ansi{\stylesheet{\s1 heading 1;}{\*\cs9 Other;}{\s2\i Quote;}}
{\info{\author Ada}}{\header Draft\par}
\pard\s1 Findings\par\pard It was {\deleted not }{\v so }\b very\b0  {\i odd}{\footnote Note.}.\par
{\listtext\'b7\tab}first\par{\listtext\'b7\tab}second\par
{\listtext 1.\tab}one\par{\listtext 2.\tab}two{\*\unknown junk}{\pict\bin2 }}}\par
\pard\s2 Not mine.\par
\trowd\pard\intbl Item\cell Cost\cell\row\trowd\pard\intbl Ink\cell 4\cell\row
\pard End.}"""
    document = read_bytes(source, "a.rtf")
    assert document.text == STRUCTURED
    assert has_losses(document, "Tracked", "Hidden", "Footnotes", "Page head", "Images")


def test_rtf_code_pages_emoji_and_links():
    source = rb"""{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Times;}{\f1\fcharset204 Arial;}}
\f0 caf\'e9 {\f1\'e4\'e0} \u8212\'97 \u-10179?\u-8704? \{x\}
 {\field{\*\fldinst{HYPERLINK "https://e.org"}}{\fldrslt here}}.}"""
    assert read_bytes(source, "a.rtf").text == "café да — 😀 {x} [here](https://e.org).\n"
