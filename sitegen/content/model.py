"""What a site is once its files are read. Every build imports this, so it imports little."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from widget.games import GAMES
from widget.games.lookup import game_type

FRAMES = tuple(
    f"/embed/{game}/{kind}" for game in GAMES for kind in ("", "score-pad/", "rule-sheet/")
)
PageId = tuple[str, str]  # language and path
PICTURE_FOLDER = "assets/pictures/"
TALLEST = 16_000  # about all that WebP can hold
IN_ENGLISH = ' lang="en" dir="ltr"'


class Fault(NamedTuple):
    """Something to put right. `message` reads "what is wrong; what to do"."""

    path: str
    line: int
    message: str
    warning: bool = False
    tolerated: bool = False  # fails `check`, but `build` only warns: a whole page can be made

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {'warning: ' if self.warning else ''}{self.message}"

    @property
    def stops(self) -> bool:
        """Whether a build cannot go on."""
        return not (self.warning or self.tolerated)


class SiteError(Exception):
    """Faults that stop a step. The steps beside it go on, so one run reports them all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class UsageError(Exception):
    """The command itself is wrong, not the site."""


@dataclass(frozen=True)
class Catalog:
    """Interface text in one language; what it lacks stays English.

    `messages` maps a msgid (`context\\x04msgid`) to its translation, plural forms joined by NUL.
    `plurals` is 200 digits, the form for each n; n >= 200 uses 100 + n % 100.
    """

    messages: dict[str, str]
    plurals: str

    def gettext(self, msgid: str, /, **values: object) -> str:
        return _fill(self.messages.get(msgid, msgid), values)

    def pgettext(self, context: str, msgid: str, /, **values: object) -> str:
        return _fill(self.messages.get(f"{context}\x04{msgid}", msgid), values)

    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str:
        count = abs(n)
        if one in self.messages:
            form = int(self.plurals[count if count < 200 else 100 + count % 100])
            forms = self.messages[one].split("\0")
            text = forms[min(form, len(forms) - 1)]
            if n < 0 and "{n}" not in text:  # "one point" has no place for the minus sign
                text = forms[-1]
        else:
            text = one if count == 1 else many
        return _fill(text, {"n": n, **values})


def _fill(text: str, values: dict[str, object]) -> str:
    """In one pass and without str.format, so neither a value nor a translation is run."""
    if not values:
        return text
    first, *rest = text.split("{")
    parts = [first]
    for piece in rest:
        name, closed, after = piece.partition("}")
        parts.append(f"{values[name]}{after}" if closed and name in values else "{" + piece)
    return "".join(parts)


@dataclass(frozen=True)
class Term:
    """A glossary entry. `key` is the English word; no `source` means "chosen"."""

    key: str
    term: str
    meaning: str = ""
    source: str = ""
    avoid: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other words for it, which search understands


class WordLists(NamedTuple):
    """How people ask things in a language, for search. docs/search.md explains each list."""

    ignore: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    game: tuple[str, ...] = ()
    minor: Mapping[str, tuple[str, ...]] = {}
    same: Mapping[str, tuple[str, ...]] = {}
    asked: Mapping[str, tuple[str, ...]] = {}  # by "<path>#<anchor>"


@dataclass(frozen=True, eq=False)
class Language:
    tag: str  # "pt-BR"
    name: str  # in the language itself
    direction: str  # "ltr" or "rtl"
    prefix: str  # "pt-br/"; "" for the default language
    hreflang: str  # "tl" for "fil"
    locale: str  # for Open Graph: "pt_BR"
    catalog: Catalog  # site.po
    table: Catalog  # table.po
    glossary: tuple[Term, ...] = ()
    default_name: str = ""  # what this language calls the site's default one
    bare_hreflang: str = ""  # "pt" for "pt-BR": the wider code that it can stand for, if any
    word_lists: WordLists = field(default_factory=WordLists)

    @property
    def is_english(self) -> bool:
        return is_english(self.tag)

    @property
    def marks(self) -> str:
        """The attributes that its words need within a page in another language."""
        return f' lang="{self.tag}" dir="{self.direction}"'

    @property
    def table_marks(self) -> str:
        """The attributes that the game's words need for as long as nobody has translated them."""
        return "" if self.is_english or self.table.messages else IN_ENGLISH


def is_english(tag: str) -> bool:
    """English is the language of the interface's own words, so it needs no catalog."""
    return tag.partition("-")[0] == "en"


class Prose(NamedTuple):
    """Text as typed, mostly Markdown, and the line of its file where it starts."""

    text: str
    line: int


class Head(NamedTuple):
    """All that one page may know of another. The texts are plain, as typed."""

    lang: str
    path: str  # "/", "/club/rules/": without the language
    title: str
    description: str
    label: str  # for menus; the title unless the page gives one
    source: str  # "content/fr/club/rules.md"
    line: int = 1  # of the title
    slug: Prose | None = None
    aliases: tuple[Prose, ...] = ()  # as typed
    date: str = ""  # ISO 8601, as is `modified`
    modified: str = ""
    draft: bool = False
    noindex: bool | None = None
    weight: float | None = None
    description_line: int = 1
    fixed_anchors: tuple[str, ...] = ()  # those that its headings and questions name


class Picture(NamedTuple):
    name: str  # "content/en/club/table.jpg"
    digest: str
    kind: str = ""  # "photo", "drawing", "moving" or "svg"
    width: int = 0  # the right way up
    height: int = 0
    has_location: bool = False
    problem: str = ""  # why it cannot be shown


class Copy(NamedTuple):
    """A picture as it is published. Its address changes with its content."""

    picture: Picture
    width: int
    suffix: str  # the picture's own if it is copied as it is

    @property
    def height(self) -> int:
        return min(max(round(self.picture.height * self.width / self.picture.width), 1), TALLEST)

    @property
    def address(self) -> str:
        name = self.picture.name.rpartition("/")[2].rpartition(".")[0].lower()
        words = "".join(char if char.isascii() and char.isalnum() else " " for char in name).split()
        stem = "-".join([*words, self.picture.digest[:10], str(self.width)])[-80:]
        return f"{PICTURE_FOLDER}{stem}.{self.suffix}"


class MenuItem(NamedTuple):
    """An entry of `nav`."""

    link: Prose
    labels: dict[str, str]  # by language


@dataclass(frozen=True)
class Options:
    """The optional keys of site.yaml that pages depend on."""

    source: str = "content/site.yaml"
    author: str = ""
    extra: dict[str, Any] = field(default_factory=dict)
    nav: tuple[MenuItem, ...] | None = None
    logos: dict[str, Prose] = field(default_factory=dict)  # "logo" and "dark_logo"
    allow: tuple[str, ...] = ()
    rooms_url: str = ""  # ends in "/"
    scripts: tuple[tuple[Prose, dict[str, str]], ...] = ()  # address and other attributes


@dataclass(frozen=True)
class Site:
    name: str
    base_url: str  # ends in "/"
    languages: dict[str, Language]  # by tag; the first is the default
    colours: dict[str, str] = field(default_factory=dict)  # "accent", "dark-accent": "#0a6847"
    theme: dict[str, bytes] = field(default_factory=dict)  # the site's own theme/ folder
    heads: dict[str, dict[str, Head]] = field(default_factory=dict)  # tag, then path, sorted
    root: Path = field(default_factory=Path)
    options: Options = field(default_factory=Options)
    drafts: set[PageId] = field(default_factory=set)  # those that this build leaves out
    slugged: dict[PageId, str] = field(default_factory=dict)  # each address that is not its path
    aliases: dict[PageId, str] = field(default_factory=dict)  # language and earlier address: path
    static: dict[str, str] = field(default_factory=dict)  # digests, by the name within static/
    pictures: dict[str, Picture] = field(default_factory=dict)  # by `picture_key`

    @property
    def extra(self) -> dict[str, Any]:
        return self.options.extra

    @cached_property
    def default(self) -> Language:
        return next(iter(self.languages.values()))

    def find(self, path: str, lang: str) -> Head | None:
        """The page in that language, or else in the default one."""
        return self.heads[lang].get(path) or self.heads[self.default.tag].get(path)

    def home(self, lang: str) -> Head | None:
        """The home page or, on a site without one, the first page there is."""
        choices = (self.heads[lang], *self.heads.values())
        return self.find("/", lang) or next((h for heads in choices for h in heads.values()), None)

    def frame_links(self, game: str, lang: str) -> list[str]:
        """The addresses of a game's page and of its rules, or of the nearest that the site has."""
        own = self.find(f"/{game}/", lang) or self.home(lang)
        heads = (own, self.find(f"/{game}/rules/", lang) or own)
        return [self.address(head.path, head.lang) if head else "" for head in heads]

    def table_address(self, game: str, lang: str) -> str:
        """Of a game's page, or of the table alone where the language has no such page."""
        path = f"/{game}/"
        return self.address(path if path in self.heads[lang] else f"/embed{path}", lang)

    def explained(self, game: str, lang: str) -> tuple[str, list[str]]:
        """The address of a game's variants, and the house rules that have an anchor there."""
        head = self.find(f"/{game}/variants/", lang)
        if not (head and head.fixed_anchors):
            return "", []
        names = [name for name in game_type(game).options if name in head.fixed_anchors]
        return (self.address(head.path, head.lang) if names else ""), names

    def translations(self, path: str) -> list[Head]:
        """The page in every language that has it, in the site's order."""
        return [pages[path] for pages in self.heads.values() if path in pages]

    def address(self, path: str, lang: str) -> str:
        """From the site's root: "fr/club/", or "" for the home page."""
        return self.languages[lang].prefix + self.slugged.get((lang, path), path)[1:]

    def path_of(self, typed: str, lang: str) -> str:
        """The path of the page that a link means by its path, its address or an alias."""
        if self.find(typed, lang):
            return typed
        names = self._other_names
        return names.get((lang, typed)) or names.get((self.default.tag, typed), typed)

    @cached_property
    def _other_names(self) -> dict[PageId, str]:
        earlier = {
            (lang, address.lower().removesuffix(".html").rstrip("/") + "/"): path
            for (lang, address), path in self.aliases.items()
        }
        return earlier | {(lang, address): path for (lang, path), address in self.slugged.items()}

    def url(self, path: str, lang: str) -> str:
        return self.base_url + self.address(path, lang)


@dataclass(frozen=True)
class Example:
    """An entry of `examples:`. Every scalar in `data` is text, or None when left empty."""

    id: str
    data: dict[str, Any]
    source: str
    line: int
    lines: dict[str, int]  # of each key of `data`
    game: str | None  # the page's folder, if that is a game
    caption: Prose | None = None  # on line 0 if it is the original page's

    def fault(self, message: str, key: str = "") -> Fault:
        return Fault(self.source, self.lines.get(key, self.line), message)


@dataclass(frozen=True)
class Source:
    url: str
    title: str = ""
    publisher: str = ""
    note: str = ""
    language: str = ""
    line: int = 0  # of the note
    inherited: frozenset[str] = frozenset()  # the keys whose text is the original page's


class AnchorLink(NamedTuple):
    """A link that can be checked only once the page it leads to is rendered."""

    lang: str
    path: str
    anchor: str
    line: int


class Review(NamedTuple):
    """A person's reading of a translation."""

    by: str
    date: str  # "2026-03-14", or ""


@dataclass(frozen=True)
class Page:
    """One file, with what it inherits from the default language's page."""

    head: Head
    intro: tuple[Prose, ...] = ()
    body: tuple[Prose, ...] = ()  # a YAML page's sections become "## heading" and paragraphs
    faq: tuple[tuple[Prose, Prose], ...] = ()
    examples: dict[str, Example] = field(default_factory=dict)
    sources: tuple[Source, ...] = ()
    related: tuple[Prose, ...] = ()  # site paths
    reviewed: Review | None = None
    translated_from: str = ""  # fingerprints of the original's parts
    by_person: bool = False  # it is not machine-translated
    stale: bool = False  # the original has changed since; known only when it is rendered
    author: str = ""
    image: Prose | None = None
    extra: dict[str, Any] = field(default_factory=dict)
    damaged: bool = False  # part of the file could not be read, so nothing else is to blame

    @property
    def game(self) -> str | None:
        folder = self.head.path.split("/")[1]
        return folder if folder in GAMES else None

    def prose(self) -> list[Prose]:
        """All its Markdown."""
        found = [*self.intro, *self.body, *(prose for entry in self.faq for prose in entry)]
        found += (Prose(f"{s.title} {s.publisher} {s.note}", s.line) for s in self.sources)
        return found + [example.caption for example in self.examples.values() if example.caption]
