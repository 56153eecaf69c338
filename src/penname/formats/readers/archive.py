"""The zip archives of XML in which Word and LibreOffice keep a document."""

import io
import re
import zipfile
from xml.etree.ElementTree import Element, fromstring

from penname import limits
from penname.errors import InputError

# Prose in XML packs about twenty to one.
_SUSPECT_RATIO = 200
_SUSPECT_BYTES = 20 * limits.MEGABYTE
_ENTITY = re.compile(rb"<\0?!\0?E\0?N\0?T\0?I\0?T\0?Y")


class Archive:
    """Unpacks only the parts that are asked for, in memory and within the limit."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {entry.filename.replace("\\", "/"): entry for entry in self._zip.infolist()}
        self._allowance = limits.MAX_UNPACKED_BYTES
        unpacked = sum(entry.file_size for entry in self._zip.infolist())
        if unpacked > max(_SUSPECT_BYTES, _SUSPECT_RATIO * len(data)):
            raise unpacks_too_far(name)

    def read(self, part: str) -> bytes:
        """A part's content; nothing if there is no such part."""
        entry = self.parts.get(part)
        if entry is None:
            return b""
        if entry.flag_bits & 1:
            raise encrypted(self.name)
        if entry.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise ValueError("Python cannot bound what the other methods unpack to.")
        self._allowance -= entry.file_size
        if self._allowance < 0:
            raise unpacks_too_far(self.name)
        with self._zip.open(entry) as file:
            return file.read(entry.file_size)

    def xml(self, part: str) -> Element:
        """A part's tree, without namespaces: they differ between versions of one format."""
        content = self.read(part)
        if _ENTITY.search(content):
            raise ValueError("No word processor declares entities, and they can multiply.")
        root = fromstring(content or b"<missing/>")
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            if element.keys():
                element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return root


def unpacks_too_far(name: str) -> InputError:
    return InputError(
        f"{name}: unpacks to far more than its size, or to more than the limit of "
        f"{limits.MAX_UNPACKED_BYTES // limits.MEGABYTE} MB. "
        "If you trust it, save its text alone as a .txt file."
    )


def encrypted(name: str) -> InputError:
    return InputError(
        f"{name}: is encrypted. Open it with its password or key, and save a copy without one."
    )
