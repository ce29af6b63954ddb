"""Names the installed code by its content, so that no cached result outlives it."""

from __future__ import annotations

import os
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from sitegen.cache import digest

PACKAGES = Path(__file__).parents[2]
LIBRARIES = (
    "babel",
    "brython",
    "jinja2",
    "markdown_it",
    "mdit_py_plugins",
    "PIL",
    "pscript",
    "resvg_py",
    "Stemmer",
    "tinycss2",
    "yaml",
)


@cache
def version(folder: str) -> str:
    """A digest of every file under a folder such as "sitegen/content", and of the libraries."""
    parts: list[str | bytes] = [_libraries()]
    with os.scandir(f"{PACKAGES}/{folder}") as found:
        entries = sorted((entry.name, entry.is_dir()) for entry in found)
    for name, is_folder in entries:
        if name.startswith(".") or name in ("__pycache__", "starter"):
            continue
        if is_folder:
            parts += [name, version(f"{folder}/{name}")]
        else:
            with open(f"{PACKAGES}/{folder}/{name}", "rb", buffering=0) as file:
                parts += [name, file.readall()]
    return digest(*parts)


@cache
def _libraries() -> str:
    """By when they were installed: asking for their versions takes longer than a rebuild."""
    specs = filter(None, map(find_spec, LIBRARIES))
    stamps = [(spec.origin, os.stat(spec.origin).st_mtime_ns) for spec in specs if spec.origin]
    return repr((sys.version, stamps))
