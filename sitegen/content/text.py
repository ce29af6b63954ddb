"""Bytes to text, however an editor saved them."""

from __future__ import annotations

import codecs
import os
import re
import stat
import unicodedata

from sitegen.content.model import Fault, SiteError

MAX_BYTES = 1_000_000
AS_BYTES = getattr(os, "O_BINARY", 0)  # for Windows
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
CONFLICT = re.compile(r"^<{7} .*\n", re.MULTILINE)
# A letter that was lost, or UTF-8 that was opened as Western text and saved again.
GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€|â™")


def read(path: str | os.PathLike[str], name: str, limit: int = MAX_BYTES) -> bytes:
    """A file's bytes. `name` is what a fault calls it."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise SiteError(Fault(name, 1, "this is not an ordinary file; put one in its place"))
        if status.st_size > limit:
            message = f"the file is larger than {limit // MAX_BYTES} MB; shorten or split it"
            raise SiteError(Fault(name, 1, message))
        handle = os.open(path, os.O_RDONLY | AS_BYTES)
        try:  # A file object would double the time, and a rebuild reads every page.
            data = os.read(handle, status.st_size + 1)
            while len(data) != status.st_size and (more := os.read(handle, MAX_BYTES)):
                data += more
            return data
        finally:
            os.close(handle)
    except OSError as error:
        message = f"cannot read the file ({error.strerror}); check it and its permissions"
        raise SiteError(Fault(name, 1, message)) from None


def encoding_of(data: bytes, otherwise: str = "utf-8") -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # These files all begin in ASCII, whose other byte in UTF-16 is zero.
    if len(data) >= 4 and data[1] == data[3] == 0 != data[0]:
        return "utf-16-le"
    if len(data) >= 4 and data[0] == data[2] == 0 != data[1]:
        return "utf-16-be"
    return otherwise


def decode(data: bytes, name: str, declared: str = "utf-8", separator: str = "\n") -> str:
    """Composed Unicode with "\\n" line ends. A legacy encoding is refused, never guessed.

    `separator` is what Unicode's own line and paragraph separators become.
    """
    encoding = encoding_of(data, declared)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"the text is not {encoding.upper()}; save the file with the UTF-8 encoding"
        raise SiteError(Fault(name, line, message)) from None
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").replace("\f", " ").rstrip("\x1a")
    text = text.replace("\u2028", separator).replace("\u2029", separator)
    if found := CONTROL.search(text):
        message = f"invisible control character U+{ord(found[0]):04X}; delete it"
    elif "<<<<<<< " in text and (found := CONFLICT.search(text)):
        message = "an unfinished merge; keep one version and delete the <<<, === and >>> lines"
    else:
        return unicodedata.normalize("NFC", text)
    raise SiteError(Fault(name, text.count("\n", 0, found.start()) + 1, message))


def garbled(text: str, name: str) -> list[Fault]:
    found = None if text.isascii() else GARBLED.search(text)
    if not found:
        return []
    message = f'"{found[0]}" looks like damage from a wrong encoding; type the word again'
    return [Fault(name, text.count("\n", 0, found.start()) + 1, message, warning=True)]


def lenient(data: bytes) -> str:
    """A theme's file, as an editor may have saved it. Loading reports one that is unsound."""
    return data.decode(encoding_of(data, "utf-8-sig"), "replace").replace("\r\n", "\n")
