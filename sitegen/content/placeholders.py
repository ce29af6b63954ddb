"""`{site}`, and pairs such as `{private}…{/private}`: words that follow site.yaml."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from sitegen.content.comments import LITERAL
from sitegen.content.model import Fault, Head, Options, Page, Prose, Site

NAME = "{site}"
# Whether the words between each pair are shown.
PAIRS: dict[str, Callable[[Options], bool]] = {
    "private": lambda options: not options.allow,
    "rooms": lambda options: bool(options.rooms_url),
    "no-rooms": lambda options: not options.rooms_url,
}
HALF = re.compile(rf"\{{/?({'|'.join(PAIRS)})\}}")
ANY = rf"(?P<name>\{{site\}})|\{{(?P<pair>{'|'.join(PAIRS)})\}}(?P<words>(?s:.*?))\{{/(?P=pair)\}}"


def fill(text: str, site: Site, is_markdown: bool = False) -> str:
    if NAME not in text and not HALF.search(text):
        return text
    name = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", site.name) if is_markdown else site.name

    def value(found: re.Match[str]) -> str:
        if found["pair"]:
            is_shown = PAIRS[found["pair"]](site.options)
            return fill(found["words"], site, is_markdown) if is_shown else ""
        return name if found["name"] else found[0]

    filled = re.sub(f"(?m){ANY}|{LITERAL}" if is_markdown else ANY, value, text)
    return filled if is_markdown else re.sub("  +", " ", filled).strip()


def fill_head(head: Head, site: Site) -> Head:
    if "{" not in head.title + head.description + head.label:
        return head
    title, description, label = (fill(t, site) for t in (head.title, head.description, head.label))
    return head._replace(title=title, description=description, label=label)


def fill_page(page: Page, site: Site) -> Page:
    if not any("{" in prose.text for prose in page.prose()):
        return page
    return reworded(page, lambda prose: Prose(fill(prose.text, site, True), prose.line))


def reworded(page: Page, change: Callable[[Prose], Prose]) -> Page:
    """With every piece of its Markdown changed."""
    return replace(
        page,
        intro=tuple(map(change, page.intro)),
        body=tuple(map(change, page.body)),
        faq=tuple((change(question), change(answer)) for question, answer in page.faq),
        sources=tuple(replace(s, note=change(Prose(s.note, s.line)).text) for s in page.sources),
        examples={
            name: replace(example, caption=change(example.caption)) if example.caption else example
            for name, example in page.examples.items()
        },
    )


def faults(page: Page) -> Iterator[Fault]:
    head = page.head
    for text, line in (Prose(f"{head.title} {head.description}", head.line), *page.prose()):
        if HALF.search(text):
            rest = re.sub(f"(?m){ANY}|{LITERAL}", lambda found: "\n" * found[0].count("\n"), text)
            if alone := HALF.search(rest):
                words = "the promise" if alone[1] == "private" else "the words"
                message = f'"{alone[0]}" has no pair; write {{{alone[1]}}}{words}{{/{alone[1]}}}'
                yield Fault(
                    head.source, line + rest.count("\n", 0, alone.start()), message, tolerated=True
                )
