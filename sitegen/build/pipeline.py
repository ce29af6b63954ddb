"""The steps of a build: load, render, copy, check, index, publish."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from sitegen import render
from sitegen.build import keys, tasks, workers
from sitegen.build.lock import lock
from sitegen.build.publish import publish, without_the_owners
from sitegen.build.redo import LastBuild
from sitegen.build.swap import LEDGER
from sitegen.build.tasks import Batch, Name
from sitegen.check import pages as page_checks
from sitegen.check import site as site_checks
from sitegen.content import sitefiles
from sitegen.content.files import resolved
from sitegen.content.load import Content, load
from sitegen.content.model import FRAMES, Copy, Fault, PageId, Picture, SiteError, UsageError

Progress = Callable[[int, int], None]
PAGES_A_TASK = 16


class Report(NamedTuple):
    pages: int
    rendered: int
    changed: int  # files written or removed
    warnings: list[Fault]


def build(
    root: Path,
    out: Path,
    base_url: str = "",
    only: Collection[str] = (),
    progress: Progress = lambda done, total: None,
    on_wait: Callable[[], None] = lambda: None,
    drafts: bool = False,
    rooms_url: str = "",
) -> Report:
    """Raises SiteError, with every fault, and then leaves `out` as it was."""
    root, out = resolved(root), resolved(out)
    _check_apart(root, out)
    with lock(out, on_wait):
        last = LastBuild(out)
        content = load(root, base_url, only, last.heads, drafts, rooms_url=rooms_url)
        batch = last.still_good(content)
        rendered = render_pages(content, batch, _indexing(content, batch, progress))
        copy_pictures(content, batch, last.reuse)
        copy_static(content, batch)
        warnings = _stop_at_faults(faults_of(content, batch))
        _index(content, batch, batch.unindexed(content))
        _release(content, batch)
        files, digests, left = without_the_owners(out, batch.files, batch.digests())
        changed = publish(out, files, digests)
        last.remember(content, batch)
    return Report(len(content.files), rendered, changed, warnings + left)


def render_pages(
    content: Content, batch: Batch, progress: Progress, shared: Collection[str] = ("bundle", "site")
) -> int:
    """Adds the pages and the `shared` tasks that the batch lacks. Returns how many pages."""
    pages = [which for which in content.files if which not in batch.results]
    todo: list[str | list[PageId]] = [name for name in shared if name not in batch.results]
    todo += [pages[at : at + PAGES_A_TASK] for at in range(0, len(pages), PAGES_A_TASK)]
    count = 0
    for done in workers.run(tasks.run, content, todo, workers.worth(len(pages))):
        batch.update(done)
        count += len(done.records)
        progress(count, len(pages))
    return len(pages)


def copy_pictures(
    content: Content, batch: Batch, is_done: Callable[[Name, str, Batch], bool] = lambda *_: False
) -> None:
    """Adds the copies that the rendered pages ask for."""
    wanted: dict[Picture, list[Copy]] = {}
    for copy in sorted({copy for result in batch.results.values() for copy in result.copies}):
        wanted.setdefault(copy.picture, []).append(copy)
    todo = [
        copies
        for picture, copies in wanted.items()
        if not is_done(("picture", picture.name), keys.picture_key(copies), batch)
    ]
    for done in workers.run(tasks.picture, content, todo, min(workers.cores(), len(todo) // 2)):
        batch.update(done)


def copy_static(content: Content, batch: Batch) -> None:
    for name, digest in content.site.static.items():
        if ("static", name) not in batch.results:
            data = sitefiles.read(content.site, f"static/{name}", digest)
            batch.add(("static", name), {name: data}, [])


def faults_of(content: Content, batch: Batch) -> list[Fault]:
    results = batch.results.values()
    found = {
        *content.faults,
        *(fault for result in results for fault in result.faults),
        *page_checks.faults(content, {which: batch.results[which] for which in content.files}),
        *site_checks.broken_promises(content),
        *site_checks.untold_rooms(content),
        *site_checks.clashes(_sources(content, batch)),
    }
    # A page that cannot be read may be the one that shows a picture.
    if not any(fault.stops for fault in found):
        shown = {copy.picture for result in results for copy in result.copies}
        found.update(site_checks.unused_pictures(content, shown))
    return sorted(found)


def _sources(content: Content, batch: Batch) -> dict[str, list[str]]:
    """For each file to publish, the site's files that ask for it."""
    site, ours = content.site, "the site's own use"
    later = [LEDGER, "sw.js", *(f"{lang.prefix}search.json" for lang in site.languages.values())]
    later += (f"{site.address(path, tag)}index.html" for tag in site.languages for path in FRAMES)
    found = {name: [ours] for name in later}
    for task, result in batch.results.items():
        if task in content.files:
            source = content.files[task[0], task[1]].name
        elif task[0] == "static":
            source = f"static/{task[1]}"
        elif task == "site":
            source = site.options.source
        else:
            continue
        for name in result.digests:
            found.setdefault(name, []).append(source)
    return found


def _check_apart(root: Path, out: Path) -> None:
    sources = (root / name for name in ("content", "locales", "static", "theme"))
    if root.is_relative_to(out) or any(map(out.is_relative_to, sources)):
        raise UsageError(f'"{out}" holds the site\'s own files; give --out a folder of its own')


def _stop_at_faults(faults: list[Fault]) -> list[Fault]:
    """Returns the warnings, if there is nothing worse."""
    faults = [fault._replace(warning=True) if fault.tolerated else fault for fault in faults]
    if not all(fault.warning for fault in faults):
        raise SiteError(*faults)
    return faults


def _indexing(content: Content, batch: Batch, progress: Progress) -> Progress:
    """While the workers render one language, this process indexes the one before."""
    is_sound = not any(fault.stops for fault in content.faults)

    def is_rendered(tag: str) -> bool:
        return all((tag, path) in batch.records for path in reversed(content.site.heads[tag]))

    def step(done: int, total: int) -> None:
        progress(done, total)
        if is_sound and done < total:
            _index(content, batch, filter(is_rendered, batch.unindexed(content)))

    return step


def _index(content: Content, batch: Batch, tags: Iterable[str]) -> None:
    site = content.site
    for tag in tags:
        records = {path: batch.records[tag, path] for path in site.heads[tag]}
        batch.add(("search", tag), render.language_files(site, site.languages[tag], records), [])


def _release(content: Content, batch: Batch) -> None:
    """Adds the files that describe all the others."""
    if "release" not in batch.results:
        from sitegen.render.release import release_files

        batch.add("release", release_files(content.site, batch.digests()), [])
