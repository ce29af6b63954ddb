"""Works out what a build changes in the output folder, leaving the owner's files alone."""

from __future__ import annotations

import contextlib
import errno
import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from sitegen import cache
from sitegen.build.swap import LEDGER, commit, folded, folders_above
from sitegen.build.workers import cores
from sitegen.content.model import Fault, SiteError

DRAFT = ".sitegen-draft"
FOR_HOSTS = ("_headers", "_redirects", ".nojekyll")
FILES_FOR_THREADS = 200


def publish(out: Path, files: dict[str, bytes], digests: dict[str, str]) -> int:
    """Make `out` hold all of `digests`; `files` has those that may be missing or out of date.

    Returns how many files were written or removed.
    """
    for left_by_a_killed_build in _draft_places(out):
        shutil.rmtree(left_by_a_killed_build, ignore_errors=True)
    try:
        before = _ledger(out)
        gone = [n for n in before if n not in digests and _is_ours(out, n, before[n])]
        ledger = json.dumps({"version": 1, "files": digests}, sort_keys=True, indent=0)
        files = {**files, LEDGER: ledger.encode() + b"\n"}
        # Where a disk ignores case, a file that is about to go answers for its new name too.
        going = set(map(folded, gone))
        changed = {
            name: data
            for name, data in files.items()
            if (going and folded(name) in going) or _read(f"{out}/{name}") != data
        }
        if changed or gone:
            _check_room(out, changed, set(gone))
            with _draft(out) as draft:
                _write(f"{draft}/new", changed)
                commit(out, draft, list(changed), gone)
        return len(changed.keys() - {LEDGER}) + len(gone)
    except OSError as error:
        raise cannot_write(out, error) from None


def without_the_owners(
    out: Path, files: dict[str, bytes], digests: dict[str, str]
) -> tuple[dict[str, bytes], dict[str, str], list[Fault]]:
    """Leaves out a host's file that the owner put in `out` themselves, and warns of it."""
    there = {name: _read(f"{out}/{name}") for name in FOR_HOSTS}
    other = {
        n: cache.digest(d) for n, d in there.items() if d and cache.digest(d) != digests.get(n)
    }
    ledger = _ledger(out) if other else {}
    theirs = [name for name, digest in other.items() if ledger.get(name) != digest]
    message = "this is not a build's file, so it stays in place of the site's; move it to static/"
    return (
        {name: data for name, data in files.items() if name not in theirs},
        {name: digest for name, digest in digests.items() if name not in theirs},
        [Fault(str(out / name), 1, message, warning=True) for name in theirs],
    )


def cannot_write(out: Path, error: OSError) -> SiteError:
    full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    remedy = "free some space" if full else "check the folder and its permissions"
    message = f"cannot write the site ({error.strerror}); {remedy}, then build again"
    return SiteError(Fault(str(out), 1, message))


def _read(path: str) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError:
        return None


def _ledger(out: Path) -> dict[str, str]:
    """What earlier builds wrote. It is kept with the site, so it outlasts the cache."""
    try:
        return dict(json.loads(_read(f"{out}/{LEDGER}") or b"")["files"])
    except (ValueError, TypeError, KeyError):
        return {}


def _is_ours(out: Path, name: str, digest: str) -> bool:
    """Whether it is inside the folder and still as a build left it."""
    path = f"{out}/{name}"
    if not isinstance(name, str) or "\0" in name or os.path.realpath(path) != str(out / name):
        return False
    data = _read(path)
    return data is not None and cache.digest(data) == digest


def _check_room(out: Path, changed: dict[str, bytes], gone: set[str]) -> None:
    """Nothing of the publisher's is replaced by a folder, or written through."""
    there = {""}
    blocked = []
    for name in folders_above(list(changed)):
        path = f"{out}/{name}"
        if name.rpartition("/")[0] in there and name not in gone and os.path.lexists(path):
            there.add(name)
            blocked += [path] if os.path.islink(path) or not os.path.isdir(path) else []
    paths = (f"{out}/{name}" for name in changed if name.rpartition("/")[0] in there)
    if blocked := blocked or [p for p in paths if os.path.isdir(p) and not _empties(out, p, gone)]:
        message = "the site needs this name for something else; move what is here away"
        raise SiteError(*(Fault(path, 1, message) for path in blocked))


def _empties(out: Path, folder: str, gone: set[str]) -> bool:
    """Whether removing those files removes the folder."""
    inside = {path.relative_to(out).as_posix() for path in Path(folder).rglob("*")}
    return bool(inside) and inside <= {*gone, *folders_above(list(gone))}


def _draft_places(out: Path) -> tuple[Path, Path]:
    return out.with_name(f".{out.name[:200]}{DRAFT}"), out / DRAFT


@contextlib.contextmanager
def _draft(out: Path) -> Iterator[Path]:
    """An empty folder on the same disk: beside the site if possible, else inside it."""
    out.parent.mkdir(parents=True, exist_ok=True)
    beside, inside = _draft_places(out)
    draft = beside
    try:
        beside.mkdir()
        if out.exists():
            # Only a rename can tell: a mount point may be on the same device as its parent.
            beside.rename(inside)
            inside.rename(beside)
    except OSError:
        shutil.rmtree(beside, ignore_errors=True)
        if not out.is_dir():
            raise
        draft = inside
        inside.mkdir()
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _write(root: str, files: dict[str, bytes]) -> None:
    """Most of the time goes in the system, where threads can run side by side."""
    os.mkdir(root)

    def write(names: list[str]) -> None:
        for name in folders_above(names):
            os.mkdir(f"{root}/{name}")
        for name in names:
            with open(f"{root}/{name}", "wb") as file:
                file.write(files[name])

    if len(files) < FILES_FOR_THREADS:
        write(list(files))
        return
    from concurrent.futures import ThreadPoolExecutor

    by_top: dict[str, list[str]] = {}
    for name in files:
        by_top.setdefault(name.partition("/")[0], []).append(name)
    with ThreadPoolExecutor(cores()) as threads:
        list(threads.map(write, by_top.values()))
