"""The ids of headings and questions."""

from __future__ import annotations

import re
import unicodedata

FIXED = re.compile(r"\{#([^\s{}\"'<>&#%=]+)\}$")
UNSPOKEN = re.compile("['’\ufe0e]")
BETWEEN_WORDS = re.compile(r"[\x00-/:-`{-\x7f]+")
MAX_LENGTH = 80


def split(heading: str) -> tuple[str, str]:
    """The text of "Bags {#bags}", and the anchor that it fixes, if any."""
    found = FIXED.search(heading) if heading.endswith("}") else None
    return (heading[: found.start()].rstrip(), found[1]) if found else (heading, "")


def slug(text: str, lang: str) -> str:
    """Keeps the letters and marks of every script: Thai or Hindi is other words without them."""
    if lang.partition("-")[0] in ("tr", "az"):
        text = text.replace("I", "ı")
    text = UNSPOKEN.sub("", text.replace("İ", "i").lower())
    if not text.isascii():
        text = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    words = BETWEEN_WORDS.split(text)
    return "-".join(filter(None, words))[:MAX_LENGTH].rstrip("-") or "section"
