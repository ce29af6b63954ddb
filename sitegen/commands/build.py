"""`sitegen build`: publish the site to a folder."""

from __future__ import annotations

import atexit
import gc
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from sitegen.build.pipeline import build
from sitegen.commands.output import Progress, count, report
from sitegen.content.config import base_url, rooms_url
from sitegen.content.model import UsageError


def run(options: Namespace) -> int:
    # A build makes many objects and few cycles. Looking for them, as it runs and as Python ends,
    # would take a tenth of its time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    base = _address("--base-url", options.base_url, base_url)
    rooms = _address("--rooms-url", options.rooms_url, rooms_url)
    started, out = time.monotonic(), options.out or options.site / "public"
    waiting = partial(print, f"Waiting for another build into {out}.", flush=True)
    built = build(options.site, out, base, options.lang, Progress(), waiting, options.drafts, rooms)
    report(built.warnings, options.site)
    print(
        f"Built {count(built.pages, 'page')} in {out}: {built.rendered} rendered, "
        f"{count(built.changed, 'file')} changed, {time.monotonic() - started:.1f} s."
    )
    return 0


def _address(flag: str, typed: str, read: Callable[[str], str]) -> str:
    try:
        return typed and read(typed)
    except ValueError as error:
        raise UsageError(f"{flag}: {error}") from None
