"""The pieces of work in a build. Each runs in any process, and depends only on its key."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sitegen import cache
from sitegen.cache import code
from sitegen.content.load import Content
from sitegen.content.model import AnchorLink, Copy, Fault, Head, PageId, SiteError
from widget.games import GAMES

Name = PageId | str


class TaskResult(NamedTuple):
    """What later builds remember of a task."""

    digests: dict[str, str]  # of each file that it gave
    faults: tuple[Fault, ...] = ()
    anchors: str = ""  # a page's ids, each between spaces
    anchor_links: tuple[AnchorLink, ...] = ()
    copies: frozenset[Copy] = frozenset()  # the pictures that it shows
    linked: frozenset[Head] = frozenset()  # what it read beyond what its key covers


@dataclass
class Batch:
    results: dict[Name, TaskResult] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    records: dict[PageId, object] = field(default_factory=dict)  # for the search index

    def add(self, name: Name, files: dict[str, bytes], faults: list[Fault], **more: Any) -> None:
        self.files |= files
        digests = {path: cache.digest(data) for path, data in files.items()}
        self.results[name] = TaskResult(digests, tuple(faults), **more)

    def update(self, other: Batch) -> None:
        self.results |= other.results
        self.files |= other.files
        self.records |= other.records

    def unindexed(self, content: Content) -> list[str]:
        """The languages whose search index it lacks."""
        return [tag for tag in content.site.heads if ("search", tag) not in self.results]

    def digests(self) -> dict[str, str]:
        """Of every file that the tasks gave, in this build or an earlier one."""
        return dict(item for result in self.results.values() for item in result.digests.items())


def run(content: Content, task: str | list[PageId]) -> Batch:
    """The pages of a list, or else "bundle" or "site"."""
    batch = Batch()
    if isinstance(task, list):
        for which in task:
            _page(content, which, batch)
        return batch
    files: dict[str, bytes] = {}
    copies: set[Copy] = set()
    faults: list[Fault] = []
    with _noting(content, faults):
        if task == "bundle":
            files = _bundle(content)
        else:
            from sitegen import render
            from sitegen.check import catalogs

            files, copies, found = render.site_files(content.site)
            faults += [*found, *catalogs.unknown(content)]
    batch.add(task, files, faults, copies=frozenset(copies))
    return batch


def picture(content: Content, copies: list[Copy]) -> Batch:
    """The copies of one picture."""
    from sitegen.render.copies import files as copied

    batch, source = Batch(), copies[0].picture
    files: dict[str, bytes] = {}
    faults: list[Fault] = []
    with _noting(content, faults):
        files = copied(content.site, source, copies)
    batch.add(("picture", source.name), files, faults)
    return batch


def bundle_key(content: Content) -> str:
    site = content.site
    links = [
        (site.frame_links(game, tag), site.explained(game, tag))
        for tag in site.languages
        for game in GAMES
    ]
    return cache.digest(
        *map(code.version, ("widget", "sitegen/bundle", "sitegen/content")),
        repr((site.name, site.colours, site.options.rooms_url, links, content.language_digests)),
        *(part for entry in site.theme.items() for part in entry),
    )


def _bundle(content: Content) -> dict[str, bytes]:
    def make() -> dict[str, bytes]:
        from sitegen import bundle

        return bundle.build(content.site)

    return cache.remember("bundle", [bundle_key(content)], make)


def _page(content: Content, which: PageId, batch: Batch) -> None:
    from sitegen import render
    from sitegen.content.document import Context
    from sitegen.markdown import compose, typography

    site, (own, faults), original = content.site, content.parse(which), content.original(which)
    page = content.page(which)
    if own.translated_from:
        from sitegen.translate.stale import stale_parts

        page = replace(page, stale=True, reviewed=None) if stale_parts(content, which) else page
    context = Context(site, page, site.languages[which[0]], faults=list(faults))
    context.ids.update(render.RESERVED_IDS)
    typography.speak(context.language)
    html = ""
    links: list[AnchorLink] = []
    with _noting(content, context.faults):
        if mine := [
            page.examples[n] for n, e in own.examples.items() if e.data or not page.damaged
        ]:
            from sitegen import examples

            context.faults += (fault for example in mine for fault in examples.check(example))
        aliases: tuple[str, ...] = ()
        if original:
            aliases = compose.anchors_of(content.page(original), render.RESERVED_IDS)
        document, links = compose.compose(context, render.directive, aliases)
        html, batch.records[which] = render.page(document, context)
    batch.add(
        which,
        {site.address(which[1], which[0]) + "index.html": html.encode()},
        context.faults,
        anchors=_ids(html) if html and not page.damaged else "",
        anchor_links=() if page.damaged else tuple(links),
        copies=frozenset(context.copies),
        linked=frozenset(context.linked),
    )


def _ids(html: str) -> str:
    return " ".join(["", *(rest[: rest.find('"')] for rest in html.split(' id="')[1:]), ""])


@contextlib.contextmanager
def _noting(content: Content, faults: list[Fault]) -> Iterator[None]:
    """Turns what the site's own files can cause into faults. Anything else is a bug."""
    try:
        yield
    except SiteError as error:
        faults += error.faults
    except Exception as error:
        import traceback

        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        places.append((getattr(error, "name", None) or "", getattr(error, "lineno", None)))
        for filename, line in reversed(places):
            for name in content.site.theme:
                if line and f"/{filename}".endswith("/" + name.removeprefix("templates/")):
                    cause = getattr(error, "message", None) or error
                    if isinstance(error, RecursionError):
                        cause = 'it uses itself; "default/" before a name is the packaged one'
                    elif hasattr(error, "templates"):
                        cause = f'there is no template "{cause}"'
                    message = f"the template fails ({cause}); correct it, or delete it"
                    faults.append(Fault(f"theme/{name}", line, message))
                    return
        raise
