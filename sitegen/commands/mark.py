"""`sitegen mark`: record in a translation which text of the original it follows."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterator

from sitegen.commands.output import count, report
from sitegen.content.load import Content, load_to_edit
from sitegen.content.model import Fault, PageId, SiteError, UsageError
from sitegen.content.tags import language_tag
from sitegen.translate import marks
from sitegen.translate.pairs import is_stub
from sitegen.translate.segments import Segmented
from sitegen.translate.stale import stale_parts


def run(options: Namespace) -> int:
    if not options.files and not options.lang:
        raise UsageError("name the translated files, or a whole language with --lang")
    content = load_to_edit(options.site, options.lang)
    pages, default = _chosen(content, options), content.site.default.tag
    content.require_sound([*pages, *((default, path) for _, path in pages)])
    stubs = [which for which in pages if _is_stub(content, which)]
    pages = [which for which in pages if which not in stubs]
    faults = [f for which in pages for f in _doubts(content, which, options.unchanged)]
    if any(fault.stops for fault in faults):
        raise SiteError(*(fault for fault in faults if fault.stops))
    marks.mark(content, pages)
    report(faults, options.site)
    left = f" Not translated yet: {count(len(stubs), 'draft')}." if stubs else ""
    print(f"Marked {count(len(pages), 'page')} as up to date.{left}")
    return 0


def _chosen(content: Content, options: Namespace) -> list[PageId]:
    """Those files, or with none every page of those languages."""
    translations = {
        os.path.realpath(content.root / file.name): which
        for which, file in content.files.items()
        if content.original(which)
    }
    tags = set(map(language_tag, options.lang))
    chosen = [] if options.files else [w for w in translations.values() if w[0] in tags]
    for file in options.files:
        places = map(os.path.realpath, (file, content.root / file))
        which = next(filter(None, map(translations.get, places)), None)
        if which is None:
            raise UsageError(f'"{file}" is not a translation of one of the site\'s pages')
        chosen.append(which)
    return list(dict.fromkeys(chosen))


def _is_stub(content: Content, which: PageId) -> bool:
    sides = content.files[which], content.files[content.site.default.tag, which[1]]
    return content.parse(which)[0].head.draft and is_stub(*map(Segmented, sides))


def _doubts(content: Content, which: PageId, may_be_unchanged: bool) -> Iterator[Fault]:
    if not stale_parts(content, which):
        return
    page = content.parse(which)[0]
    name, line = page.head.source, page.head.line
    parts = [] if may_be_unchanged else marks.untouched(content, which)
    if parts is None:
        message = "nothing records whether this stale page was updated; check that it was"
        yield Fault(name, line, message, warning=True)
    elif parts:
        remedy = "update it, or mark it with --unchanged if it is still right"
        problem = f"the original has changed ({', '.join(parts)}), but this page has not"
        yield Fault(name, line, f"{problem}; {remedy}")
    if page.reviewed:
        yield marks.review_warning(page)
