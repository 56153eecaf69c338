"""Tell the files of office programs apart, and say what to do with those that cannot be read."""

from penname.errors import InputError
from penname.formats.leftovers import Leftovers
from penname.formats.outline import Outline
from penname.formats.readers.archive import Archive, encrypted
from penname.formats.readers.docx import main_part, read_docx
from penname.formats.readers.odt import read_odt


def read_office(data: bytes, name: str, leftovers: Leftovers) -> Outline:
    if not data.startswith(b"PK"):
        raise _old_container(data, name)
    archive = Archive(data, name)
    if part := main_part(archive):
        return read_docx(archive, part, leftovers)
    kind = archive.read("mimetype")
    if b"opendocument.text" in kind or (not kind and "content.xml" in archive.parts):
        return read_odt(archive, leftovers)
    raise InputError(
        f"{name}: is an archive, but no Word or OpenDocument text. "
        "Unpack it, or export its text as .docx or .txt."
    )


def _old_container(data: bytes, name: str) -> InputError:
    """Word 97, Outlook and every encrypted Word file share one container."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        return encrypted(name)
    if "__substg1.0_".encode("utf-16-le") in data:
        return InputError(f"{name}: is an Outlook .msg file. Save the mail as .eml or .txt.")
    return InputError(
        f"{name}: is in the old .doc format, or another from before Office 2007. "
        "Open it in Word or LibreOffice and save it as .docx."
    )
