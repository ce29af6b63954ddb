"""Reads one language's catalogs and pages, and each translation beside its original."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from sitegen.check import catalogs, lengths, translation, wording
from sitegen.check.terms import misused
from sitegen.content.load import Content
from sitegen.content.model import Fault, PageId
from sitegen.content.text import decode
from sitegen.translate.outline import Part, outline
from sitegen.translate.stale import parts_of, stale_parts

Files = Mapping[str, bytes]


def faults(rendered: tuple[Content, Files], tag: str) -> list[Fault]:
    content, files = rendered
    found = [*catalogs.faults(content, tag), *lengths.faults(content.site, files, tag)]
    for path in content.site.heads[tag]:
        which, original = (tag, path), content.original((tag, path))
        # Comparing a page that cannot be read would only bury its real fault.
        if original and not any(f.stops for p in (which, original) for f in content.parse(p)[1]):
            found += _compare(content, files, which, original)
    return found


def _compare(content: Content, files: Files, which: PageId, original: PageId) -> Iterator[Fault]:
    page, source = content.parse(which)[0], content.parse(original)[0]
    parts, model = outline(page), parts_of(content.files[original])
    found = list(translation.faults(page, parts, source, model, stale_parts(content, which)))
    yield from found
    yield from _terms(content, which, parts, model)
    name, line = page.head.source, page.head.line
    html, english = (
        files[content.site.address(path, tag) + "index.html"].decode()
        for tag, path in (which, original)
    )
    is_copied = page.head.description == source.head.description
    if is_copied and wording.is_foreign(which[0], original[0]):
        yield Fault(name, line, "the description is the original's; translate it", warning=True)
    if html and english:
        sides = html, which[0], english, original[0]
        text = decode(content.files[which].data, name)
        for message, words in wording.problems(*sides):
            at = text.find(words) if words else -1
            yield Fault(name, text.count("\n", 0, at) + 1 if at >= 0 else line, message, True)
        # Otherwise the same difference is named already, and more exactly.
        if all("sitegen mark" in fault.message for fault in found):
            yield from (Fault(name, line, told, True) for told in wording.differences(*sides))


def _terms(
    content: Content, which: PageId, parts: list[Part], model: list[Part]
) -> Iterator[Fault]:
    language = content.site.languages[which[0]]
    for part, original in translation.paired(parts, model):
        for text, line in part.texts:
            for down, message in misused(text, original.text, language):
                yield Fault(content.files[which].name, line + down, message, warning=True)
