"""A page with its Markdown rendered: what the theme lays out."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from sitegen.content.model import Copy, Fault, Head, Language, Page, Site, Source


class Text(NamedTuple):
    """The same words for the page, and for <title>, attributes, JSON-LD and search."""

    html: Markup
    plain: str


class Link(NamedTuple):
    href: str  # relative to the page being rendered
    head: Head
    foreign: bool  # it leads to the default language for want of a translation: say so


class Heading(NamedTuple):
    level: int
    id: str
    text: Text


class Section(NamedTuple):
    """A second-level heading and all that follows it. `body` does not hold the heading."""

    heading: Heading
    body: Text
    directives: tuple[str, ...]  # the names of those in it


class Question(NamedTuple):
    id: str
    question: Text
    answer: Text


class Note(NamedTuple):
    id: str
    back: str  # the id of its first mention
    text: Text


class Reference(NamedTuple):
    """A source, with its texts rendered."""

    source: Source
    title: Markup
    publisher: Markup
    note: Markup


class Ids(set[str]):
    """The ids that a page has used."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        super().__init__(taken)
        self._numbers: dict[str, int] = {}

    def unique(self, wanted: str) -> str:
        """Takes that id, or the next free one of "wanted-2", "wanted-3" and so on."""
        name = wanted
        while name in self:
            self._numbers[wanted] = self._numbers.get(wanted, 1) + 1
            name = f"{wanted}-{self._numbers[wanted]}"
        self.add(name)
        return name


@dataclass
class Context:
    """The page being rendered, for the theme and for directives."""

    site: Site
    page: Page
    language: Language
    directives: list[tuple[str, str]] = field(default_factory=list)  # (name, argument) so far
    ids: Ids = field(default_factory=Ids)
    faults: list[Fault] = field(default_factory=list)
    copies: set[Copy] = field(default_factory=set)  # the pictures to publish for it
    linked: set[Head] = field(default_factory=set)  # pages in a third language that it shows

    def fault(
        self, line: int, message: str, tolerated: bool = False, warning: bool = False
    ) -> None:
        """Line 0 is inherited text, whose faults are the original page's."""
        if line:
            self.faults.append(Fault(self.page.head.source, line, message, warning, tolerated))

    def shows(self, head: Head) -> None:
        """A page's key covers its own and the default language; any other is noted here."""
        if head.lang not in (self.language.tag, self.site.default.tag):
            self.linked.add(self.site.heads[head.lang][head.path])

    def picture(self, copy: Copy) -> str:
        """The relative URL of a copy, which the build then makes."""
        self.copies.add(copy)
        return self.root + copy.address

    @cached_property
    def root(self) -> str:
        """The relative URL of the site's root: "../../", or "./"."""
        head = self.page.head
        return "../" * self.site.address(head.path, head.lang).count("/") or "./"

    @property
    def original(self) -> Head | None:
        """The page that this one translates."""
        default = self.site.default
        if self.language is default:
            return None
        return self.site.heads[default.tag].get(self.page.head.path)

    def href(self, path: str, lang: str = "") -> str:
        """The relative URL of a site path, such as "/club/rules/", whether or not it exists."""
        return self.root + quote(self.site.address(path, lang or self.language.tag))


@dataclass(frozen=True)
class Document:
    title: Text
    description: Text
    intro: Text  # the `intro` key, then whatever stands before the first heading
    sections: tuple[Section, ...]
    headings: tuple[Heading, ...]  # of every level, in order
    faq: tuple[Question, ...]
    sources: tuple[Reference, ...]
    related: tuple[Link, ...]
    notes: tuple[Note, ...] = ()
    notes_id: str = ""
    opening: str = ""  # the plain text before the first heading of any level
    passages: tuple[tuple[Heading, str], ...] = ()  # each heading, and its plain text
    aliases: dict[str, str] = field(default_factory=dict)  # by id: the original page's, if another
