"""Versioned values in the browser's storage. What cannot be read is set aside, never lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, Protocol, TypeVar

    T = TypeVar("T")

    class Backend(Protocol):
        """Text by key, and JSON. Only `loads` raises: ValueError."""

        def get(self, key: str) -> str | None: ...
        def set(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def names(self) -> list[str]: ...
        def loads(self, text: str) -> Any: ...
        def dumps(self, data: Any) -> str: ...


PREFIX = "trickbook:"
ASIDE = "trickbook-aside:"
VERSION = 1


class Newer(ValueError):
    """The value was written by a later release."""


def field(data: Any, name: str, kind: type[T]) -> T:
    """`data[name]`, which must be of that kind."""
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
        raise ValueError(f"{name} is missing or of the wrong kind")
    return value


def items(data: Any, name: str, kind: type[T]) -> list[T]:
    """`data[name]`, which must be a list of that kind."""
    return [field({name: item}, name, kind) for item in field(data, name, list)]


def check_version(data: Any, newest: int) -> None:
    version = field(data, "version", int)
    if version > newest:
        raise Newer(f"version {version}")
    if version < 1:
        raise ValueError(f"version {version}")


class Store:
    """`tell` hears of each problem: "blocked", "damaged" or "newer"."""

    def __init__(self, backend: Backend, tell: Callable[[str], None]) -> None:
        self.backend = backend
        self.tell = tell
        self.protected: list[str] = []
        # What the browser would not take lasts for as long as the page does.
        self.unsaved: dict[str, str] = {}
        self.blocked = False
        if backend.set(PREFIX + "probe", ""):
            backend.remove(PREFIX + "probe")
        else:
            self._block()

    def names(self, start: str) -> list[str]:
        """The keys in use that begin with `start`."""
        stored = [name for name in self.backend.names() if name.startswith(PREFIX + start)]
        keys = [name[len(PREFIX) :] for name in stored]
        keys += [key for key in self.unsaved if key.startswith(start) and key not in keys]
        return sorted(keys)

    def load(self, key: str, read: Callable[[Any], T], newest: int = VERSION) -> T | None:
        """What `read` makes of the stored JSON. It raises ValueError if that is damaged."""
        text = self.unsaved.get(key) or self.backend.get(PREFIX + key)
        if text is None or (key in self.protected and key not in self.unsaved):
            return None
        try:
            data = self.backend.loads(text)
            check_version(data, newest)
            return read(data)
        except ValueError as error:
            self._set_aside(key, text)
            self.tell("newer" if isinstance(error, Newer) else "damaged")
            return None

    def take_back(self, start: str, read: Callable[[Any], object], newest: int) -> None:
        """Restore what an earlier release set aside as newer, under keys that begin with `start`.

        Whatever has been saved under the same key since then stands.
        """
        backend = self.backend
        names = [name for name in backend.names() if name.startswith(ASIDE + start)]
        for name in sorted(names, key=lambda name: (len(name), name), reverse=True):
            key, text = PREFIX + name[len(ASIDE) : name.rfind(":")], backend.get(name) or ""
            try:
                data = backend.loads(text)
                if not VERSION < field(data, "version", int) <= newest:
                    continue
                read(data)
            except ValueError:
                continue
            if backend.get(key) is not None or backend.set(key, text):
                backend.remove(name)

    def save(self, key: str, data: Mapping[str, object], version: int = VERSION) -> None:
        text = self.backend.dumps({"version": version, **data})
        if key not in self.protected and self.backend.set(PREFIX + key, text):
            self.unsaved.pop(key, None)
        else:
            self.unsaved[key] = text
            self._block()

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        if key not in self.protected:
            self.backend.remove(PREFIX + key)

    def _block(self) -> None:
        if not self.blocked:
            self.blocked = True
            self.tell("blocked")

    def _set_aside(self, key: str, text: str) -> None:
        count = 1
        while self.backend.get(f"{ASIDE}{key}:{count}") is not None:
            count += 1
        if self.backend.set(f"{ASIDE}{key}:{count}", text):
            self.backend.remove(PREFIX + key)
        else:
            self.protected.append(key)
