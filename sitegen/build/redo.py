"""What a build need not do again: work whose inputs are the same and whose files are untouched."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sitegen import cache
from sitegen.build.keys import keys_of
from sitegen.build.tasks import Batch, Name, TaskResult
from sitegen.cache import code
from sitegen.content.load import Content
from sitegen.content.model import Head

Stamp = tuple[int, int] | None


@dataclass
class Memory:
    heads: dict[str, Head] = field(default_factory=dict)  # by the file's digest
    results: dict[str, TaskResult] = field(default_factory=dict)  # by key
    stamps: dict[str, Stamp] = field(default_factory=dict)  # by published file


class LastBuild:
    """What the last build into a folder knew."""

    def __init__(self, out: Path) -> None:
        self.out, self.label = out, f"build-{cache.digest(str(out))}"
        self.version = code.version("sitegen") + code.version("widget")
        self.memory: Memory = self._load(self.label) or Memory()
        self.keys: dict[Name, str] = {}
        self.to_index: list[str] = []

    @property
    def heads(self) -> dict[str, Head]:
        return self.memory.heads

    def still_good(self, content: Content) -> Batch:
        """The earlier results that hold for this content."""
        self.keys = keys_of(content)
        batch, heads = Batch(), content.site.heads
        for name, key in self.keys.items():
            result = self.memory.results.get(key)
            if result and all(heads[head.lang].get(head.path) == head for head in result.linked):
                self.reuse(name, key, batch)
        self.to_index = batch.unindexed(content)
        for tag in self.to_index:
            self._recall_records(tag, content, batch)
        return batch

    def reuse(self, name: Name, key: str, batch: Batch) -> bool:
        """Adds a task's earlier result to the batch, if there is one and its files are in place."""
        self.keys[name], result = key, self.memory.results.get(key)
        stamps = self.memory.stamps
        if result is None or any(self._stamp(file) != stamps[file] for file in result.digests):
            return False
        batch.results[name] = result
        return True

    def remember(self, content: Content, batch: Batch) -> None:
        heads, last = content.site.heads, self.memory
        for tag in self.to_index:
            records = {self.keys[tag, path]: batch.records[tag, path] for path in heads[tag]}
            cache.store(f"{self.label}-{tag}", (self.version, records))
        if batch.files:
            names = (name for result in batch.results.values() for name in result.digests)
            memory = Memory(
                content.own_heads,
                {self.keys[name]: result for name, result in batch.results.items()},
                {n: self._stamp(n) if n in batch.files else last.stamps[n] for n in names},
            )
            cache.store(self.label, (self.version, memory))
        if not last.results:
            cache.prune()

    def _load(self, name: str) -> Any:
        version, kept = cache.load(name) or ("", None)
        return kept if version == self.version else None

    def _recall_records(self, tag: str, content: Content, batch: Batch) -> None:
        """A page whose search record is lost must be rendered again."""
        pages = [(tag, path) for path in content.site.heads[tag] if (tag, path) in batch.results]
        records = (pages and self._load(f"{self.label}-{tag}")) or {}
        for which in pages:
            if self.keys[which] in records:
                batch.records[which] = records[self.keys[which]]
            else:
                del batch.results[which]

    def _stamp(self, name: str) -> Stamp:
        try:
            status = os.stat(f"{self.out}/{name}")
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns
