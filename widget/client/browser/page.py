"""The frame's page, in Python's terms: language, storage, drawing and events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.text import catalog

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from widget.client.looks import Looks

glue = window.glue


def game() -> str:
    return str(window.document.documentElement.dataset.game)


def fragment() -> str:
    return str(window.location.hash)[1:]


def own_address() -> str:
    """The game's page, or this frame on a site that has no such page."""
    home = str(glue.absolute(window.trickbook.home))
    return home if home.endswith(f"/{game()}/") else str(glue.absolute("./"))


def now() -> int:
    return int(window.Date.now())


def install_language() -> None:
    catalog.install(glue.message, window.trickbook.plurals, glue.join)
    # Browsers disagree on the digits of Arabic, so the catalog decides, as it does for scores.
    is_western = catalog.current.digits == catalog.WESTERN_DIGITS
    glue.locale = window.trickbook.lang + ("-u-nu-latn" if is_western else "")


def draw(element_id: str, html: str) -> None:
    """Change an element's content to `html`, keeping the nodes that stay and their focus.

    `data-key` tells siblings apart. If the focused node goes, `data-home` takes the focus.
    """
    glue.patch(element_id, html)


def set_theme(theme: str) -> None:
    window.document.documentElement.dataset.theme = theme


def set_looks(looks: Looks) -> None:
    marks = window.document.documentElement.dataset
    marks.size, marks.back = looks.choices["size"], looks.choices["back"]
    marks.cloth = looks.choices["cloth"]
    marks.colours = "4" if "four_colours" in looks.on else "2"


def show_panel(html: str) -> None:
    """A panel opens at its top, and keeps its place when it is drawn again."""
    panel = window.document.getElementById("panel")
    was_open, header = panel.open, panel.firstElementChild
    draw("panel", html)
    if not was_open:
        panel.showModal()
    if not (was_open and header.isConnected):
        panel.scrollTop = 0


def panel_is_open() -> bool:
    return bool(window.document.getElementById("panel").open)


def close_panel() -> None:
    window.document.getElementById("panel").close()


def listen(handle: Callable[[str, str], None]) -> None:
    """Hear `(action, value)` for clicks, and `("set:" + name, value)` for changed fields."""
    glue.listen(handle)


def post(event: str, **details: object) -> None:
    """Tell the page around the frame."""
    glue.post(to_json({"trickbook": 1, "event": event, "game": game(), **details}))


def to_json(data: Any) -> str:
    return str(window.JSON.stringify(data))


def from_json(text: str) -> Any:
    """Python's own lists and dicts, not wrappers of JavaScript's."""
    parsed = glue.parse(text)
    if not parsed.ok:
        raise ValueError("not JSON")
    return _to_python(parsed.value)


def _to_python(value: Any) -> Any:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if glue.isArray(value):
        return [_to_python(item) for item in value]
    return {pair[0]: _to_python(pair[1]) for pair in window.Object.entries(value)}


class LocalStorage:
    """The `Backend` of `widget.host.storage`."""

    def get(self, key: str) -> str | None:
        text = glue.stored(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bool(glue.store(key, text))

    def remove(self, key: str) -> None:
        glue.unstore(key)

    def names(self) -> list[str]:
        return list(glue.storedKeys())

    def loads(self, text: str) -> Any:
        return from_json(text)

    def dumps(self, data: Any) -> str:
        return to_json(data)
