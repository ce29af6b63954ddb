"""A language's pages.po, merged with its pages so that an edit to either is kept.

Each message notes the translation that it went out with. That tells which side has changed.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from babel.messages import Catalog

from sitegen.cache import digest
from sitegen.content import po
from sitegen.content.files import Folder
from sitegen.content.load import Content
from sitegen.content.model import Fault
from sitegen.content.sitefiles import MAX_FILE
from sitegen.translate import messages, pairs
from sitegen.translate.marks import Texts
from sitegen.translate.pairs import Pair, plain
from sitegen.translate.segments import FIXED, Segmented

SENT = re.compile(r"exported as ([0-9a-f]{8})( fuzzy)?")
HINTS = {
    "](": "Keep each (address) as it is.",
    "{site}": "{site} is the site's name.",
    "{private}": "Keep {private}…{/private} around the same promise; some sites hide it.",
    "rooms}": "Keep {rooms}…{/rooms} and {no-rooms}…{/no-rooms} around the same words.",
    "{#": "Keep the {#anchor} as it is.",
    "[!": "Keep the [!WORD] in English.",
    "[^": "Keep each [^footnote] as it is.",
}


@dataclass
class Message:
    """A pair as the site has it, and its translation with the catalog's edits."""

    pair: Pair
    text: str
    fuzzy: bool
    previous: str
    line: int = 1
    comments: list[str] = field(default_factory=list)
    was_in_site: bool = False  # but its page has since been deleted

    @property
    def is_edited(self) -> bool:
        return (self.text, self.fuzzy) != (self.pair.text, self.pair.fuzzy)


class PagesCatalog:
    def __init__(
        self, content: Content, tag: str, originals: list[Segmented], earlier: dict[str, Texts]
    ) -> None:
        self.content, self.tag = content, tag
        self.name = Folder(content.root).spelt("locales", tag, "LC_MESSAGES", "pages.po")
        self.faults: list[Fault] = []
        self.retired: list[po.Entry] = []
        found = pairs.of_site(content, tag)
        for original in originals:
            found += pairs.of_page(content, original, tag, earlier.get(original.file.path, {}))
        self.places: dict[str, list[Message]] = {}
        for pair in found:
            message = Message(pair, pair.text, pair.fuzzy, pair.previous)
            self.places.setdefault(pair.place, []).append(message)
        self.entries: list[po.Entry] = []

    def merge(self) -> None:
        """Takes in the file's edits, if there is a file."""
        if (self.content.root / self.name).exists():
            self.entries = po.read(
                Folder(self.content.root).read(self.name, limit=MAX_FILE), self.name
            )
        known = {
            (place, message.pair.numbered_role, plain(message.pair.source)): message
            for place, inside in self.places.items()
            for message in inside
        }
        strays = []
        for entry in filter(lambda entry: entry.id, self.entries):
            place, _, role = (entry.context or "").partition(" ")
            place = self.content.site.path_of(place, self.tag)
            if entry.obsolete:
                self.retired.append(entry)
            elif message := known.get((place, role, plain(entry.id))):
                self._take(entry, message)
            elif _text(entry) and (
                self._is_absent(place) or _sent(entry)[0] != _stamp(_text(entry))
            ):
                strays.append((place, entry))
        for place, entry in strays:
            self._keep(entry, place)

    def written(self, is_template: bool = False) -> bytes:
        catalog = Catalog()
        for message in (message for inside in self.places.values() for message in inside):
            pair = message.pair
            if pair.role == FIXED:
                continue
            hints = [hint for sign, hint in HINTS.items() if sign in pair.source]
            context = f"{pair.place} {pair.numbered_role}"
            added = catalog.add(pair.source, "", auto_comments=hints, context=context)
            added.flags.clear()  # Babel sees placeholders in "{site}" and "50 % of"
            if not is_template:
                added.string = message.text
                added.previous_id = [message.previous] if message.previous else []
                sent = f"exported as {_stamp(pair.text)}{' fuzzy' * pair.fuzzy}"
                added.user_comments = [*message.comments, sent]
                added.flags |= {"fuzzy"} if message.fuzzy else set()
        for entry in () if is_template else self.retired:
            if catalog.get(entry.id, entry.context) is None:
                catalog.obsolete[entry.key] = messages.message_of(entry)
        start = messages.header(self.tag, () if is_template else self.entries)
        return messages.written(catalog, start, include_previous=True)

    def retire(self, place: str, text: str) -> None:
        """Keeps a translation for which the original has no words."""
        self.retired.append(po.Entry(f"({_stamp(text)})", place, forms=[text], obsolete=True))

    def _is_absent(self, place: str) -> bool:
        """Whether the catalog is the only place that has this page's translation."""
        return place.startswith("/") and (self.tag, place) not in self.content.files

    def _take(self, entry: po.Entry, message: Message) -> None:
        pair, text, fuzzy = message.pair, _text(entry), "fuzzy" in entry.flags
        sent, was_fuzzy = _sent(entry)
        message.line = entry.line
        message.comments = [comment for comment in entry.comments if not SENT.fullmatch(comment)]
        is_rewritten = text and text != pair.text and sent != _stamp(text)
        if is_rewritten and pair.text and sent not in ("", _stamp(pair.text)):
            remedy = 'empty the msgstr to keep that, or delete the "exported as" line to keep this'
            problem = f'this was also changed in the site, to "{pair.text}"; {remedy}'
            self.faults.append(Fault(self.name, entry.line, problem))
        elif is_rewritten or (text and self._is_absent(pair.place)):
            message.text, message.fuzzy = text, fuzzy
            message.was_in_site = sent == _stamp(text)
        elif text and text == pair.text and fuzzy != was_fuzzy:
            message.fuzzy = fuzzy

    def _keep(self, entry: po.Entry, place: str) -> None:
        """A translation of words that are gone is offered for the nearest ones, or else retired."""
        free = {m.pair.source: m for m in self.places.get(place, ()) if not m.is_edited}
        if close := get_close_matches(entry.id, free, 1):
            message = free[close[0]]
            message.text, message.fuzzy, message.previous = _text(entry), True, entry.id
            remedy = "check its translation, which is now marked fuzzy"
        else:
            self.retired.append(entry)
            remedy = "its translation is kept at the end of the file"
        problem = f"the original no longer has these words; {remedy}"
        self.faults.append(Fault(self.name, entry.line, problem, warning=True))


def _text(entry: po.Entry) -> str:
    return "".join(entry.forms).strip("\n").rstrip(" ")


def _stamp(text: str) -> str:
    return digest(text)[:8]


def _sent(entry: po.Entry) -> tuple[str, bool]:
    found = next(filter(None, map(SENT.fullmatch, entry.comments)), None)
    return (found[1], bool(found[2])) if found else ("", False)
