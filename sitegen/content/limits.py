"""Refuses prose that would take the Markdown parser minutes, before the parser sees it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sitegen.content.model import Fault, Page

MAX_LINES = 5_000
MAX_MARKS = 20_000
MAX_CELLS = 10_000
# Between blank lines:
MAX_BLOCK_LETTERS = 20_000
MAX_BLOCK_LINES = 300
MARKS = "*_`[<~|>&!\\"
BLOCK = re.compile(r"^[ \t]*[^ \t\n].*(?:\n[ \t]*[^ \t\n].*)*", re.MULTILINE)


def faults(page: Page) -> Iterator[Fault]:
    name = page.head.source
    everything = page.prose()
    whole = "\n".join(text for text, _ in everything)
    lines = whole.count("\n")
    if lines < MAX_BLOCK_LINES and len(whole) <= MAX_BLOCK_LETTERS and "|" not in whole:
        return  # as most pages, it is within every limit even as one block
    if lines > MAX_LINES:
        yield Fault(name, 1, f"the page has over {MAX_LINES:,} lines; split it")
    cells = 0
    for text, line in everything:
        for found in BLOCK.finditer(text):
            rows, problem = found[0].split("\n"), ""
            if "|" in found[0]:  # a table's short rows are filled up
                cells += len(rows) * max(row.count("|") for row in rows)
            if len(found[0]) > MAX_BLOCK_LETTERS or len(rows) > MAX_BLOCK_LINES:
                limit = f"{MAX_BLOCK_LETTERS:,} characters or {MAX_BLOCK_LINES} lines"
                problem = f"over {limit} with no blank line; split the text"
            elif cells > MAX_CELLS:
                problem = f"the page's tables have over {MAX_CELLS:,} cells; split the page"
            if problem:
                yield Fault(name, line + text.count("\n", 0, found.start()), problem)
    if len(whole) > MAX_MARKS and sum(map(whole.count, MARKS)) > MAX_MARKS:
        yield Fault(name, 1, f"the page has over {MAX_MARKS:,} of the signs {MARKS}; split it")
