"""What both parsers give."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

MAX_NESTING = 20
# Where one of the enabled inline rules might begin.
SIGNS = r"\n!&*<\[\\\]_`~"
SPECIAL = re.compile(f"[{SIGNS}]")


class Token:
    """As much of the library's token as we read."""

    attrs: Mapping[str, str | int | float] = {}
    meta: Mapping[str, Any] = {}
    children: Sequence[Token] | None = None
    markup = info = ""

    def __init__(
        self,
        type: str,
        tag: str = "",
        nesting: int = 0,
        level: int = 0,
        map: list[int] | None = None,
        content: str = "",
        hidden: bool = False,
    ) -> None:
        self.type, self.tag, self.content = type, tag, content
        self.nesting = nesting  # 1 opens, -1 closes
        self.level = level  # how many open tokens it is within
        self.map = map  # its first line, and the one after its last
        self.hidden = hidden  # a paragraph of a tight list, which gets no <p>


def is_plain(text: str) -> bool:
    return not SPECIAL.search(text)
