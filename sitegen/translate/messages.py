"""The interface's English text, as catalogs to translate."""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import escape, write_po

from sitegen import cache
from sitegen.cache import code
from sitegen.cache.code import PACKAGES
from sitegen.content import catalog, po
from sitegen.content.load import Content, load_to_edit
from sitegen.content.model import Fault, SiteError, is_english
from sitegen.content.save import save_all
from sitegen.content.tags import language_tag
from sitegen.content.text import decode
from sitegen.translate import extract
from widget.engine.codes import CODES, PLAIN_PACK
from widget.text.names import CARD_CONTEXT

DOMAINS = {"site": "sitegen", "table": "widget"}
# What is said only in the rulebook or in a room belongs with the pages: not every table is sent it.
FOR_PAGES = re.compile(r"widget/(games/\w+/(examples|pages)|(\w+/)*(rule_sheet|rooms))\b")
CALL = re.compile(rb"(\b_|gettext)\(")
CARD_CODES = [CODES[card] for card in PLAIN_PACK]
CARD_COMMENT = (
    'Optional: this card\'s name, where "{rank} of {suit}" does not give it. T is the 10.'
)
HEADER = """\
msgid ""
msgstr ""
"Project-Id-Version: Trickbook\\n"
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals={count}; plural={formula};\\n"

"""


def template(content: Content, domain: str, with_cards: bool = True) -> Catalog:
    """Every message in the installed code, and in the site's own templates."""
    own = content.site.theme.items() if domain == "site" else ()
    templates = tuple((f"theme/{name}", data) for name, data in own if name.endswith(".html"))
    return _template(domain, templates, with_cards)


@lru_cache(maxsize=8)
def _template(domain: str, own: tuple[tuple[str, bytes], ...], with_cards: bool) -> Catalog:
    found = Catalog()
    for name, data in (*_sources(domain), *own):
        if CALL.search(data):
            read = extract.from_python if name.endswith(".py") else extract.from_template
            for msgid, context, comments in read(decode(data, name)):
                # No line numbers, or every edit of the code would touch every catalog.
                found.add(msgid, None, [(name, 0)], auto_comments=comments, context=context)
    for card in CARD_CODES if domain == "table" and with_cards else ():
        found.add(card, None, auto_comments=[CARD_COMMENT], context=CARD_CONTEXT)
    return found


def known(content: Content) -> dict[str, dict[str, bool]]:
    """By domain: each message's key, and whether it has plural forms."""

    def make() -> dict[str, dict[str, bool]]:
        return {
            domain: {key_of(m): m.pluralizable for m in template(content, domain) if m.id}
            for domain in DOMAINS
        }

    theme = (part for entry in content.site.theme.items() for part in entry)
    return cache.remember("messages", [*map(code.version, DOMAINS.values()), *theme], make)


def is_optional(key: str) -> bool:
    return key.startswith(f"{CARD_CONTEXT}\x04")


def key_of(message: Message) -> str:
    msgid = message.id if isinstance(message.id, str) else message.id[0]
    return po.Entry(msgid, message.context).key


def _sources(domain: str) -> Iterator[tuple[str, bytes]]:
    paths = (path for package in DOMAINS.values() for path in (PACKAGES / package).rglob("*"))
    names = (p.relative_to(PACKAGES).as_posix() for p in paths if p.suffix in (".py", ".html"))
    for name in sorted(names):
        package = DOMAINS["site"] if FOR_PAGES.match(name) else name.partition("/")[0]
        if package == DOMAINS[domain]:
            yield name, (PACKAGES / name).read_bytes()


def update(root: Path, only: Collection[str]) -> int:
    """Returns how many files changed. A message that is no longer used is kept, commented out."""
    content = load_to_edit(root, only)
    chosen = set(map(language_tag, only)) or set(content.site.languages)
    files: dict[str, bytes] = {}
    faults: list[Fault] = []
    for domain in DOMAINS:
        files[f"locales/{domain}.pot"] = written(template(content, domain), header("en"))
        for tag in sorted(tag for tag in chosen if not is_english(tag)):
            try:
                files.update([_updated(content, tag, domain)])
            except SiteError as error:
                faults += error.faults
    # A catalog that could not be opened must not be taken for one that is not there.
    faults += (
        f for f in content.faults if f.stops and f.path in files and f.path not in _opened(content)
    )
    if faults:
        raise SiteError(*faults)
    return save_all(content.root, files)


def _opened(content: Content) -> set[str]:
    return {name for files in content.locale_files.values() for name, _ in files}


def _updated(content: Content, tag: str, domain: str) -> tuple[str, bytes]:
    """The site's own catalog if it has one, or else a start from the packaged one."""
    path = f"locales/{tag}/LC_MESSAGES/{domain}.po"
    files = [f for f in content.locale_files[tag] if f[0].lower().endswith(f"/{domain}.po")]
    name, data = files[-1] if files else (path, header(tag).encode())
    entries = po.read(data, name)
    count, formula = catalog.rule_of(entries, tag)
    found, retired = Catalog(catalog.locale_of(tag)), {}
    found.mime_headers = [("Plural-Forms", f"nplurals={count}; plural={formula};")]
    for entry in filter(lambda entry: entry.id, entries):
        message = message_of(entry)
        if entry.obsolete:
            retired[entry.key] = message
        else:
            found[message.id] = message
    names_cards = any(entry.context == CARD_CONTEXT for entry in entries)
    found.update(template(content, domain, names_cards), update_creation_date=False)
    retired |= {key_of(message): message for message in found.obsolete.values()}
    found.obsolete = {
        key: message
        for key, message in retired.items()
        if any(message.string or "") and found.get(message.id, message.context) is None
    }
    for message in found:
        if message.id and not any(message.string or ""):
            message.flags.discard("fuzzy")
    return name if name.startswith("locales/") else path, written(found, header(tag, entries))


def message_of(entry: po.Entry) -> Message:
    is_plural = entry.plural is not None
    return Message(
        (entry.id, entry.plural or "") if is_plural else entry.id,
        tuple(entry.forms) if is_plural else "".join(entry.forms),
        flags=entry.flags,
        user_comments=entry.comments,
        context=entry.context,
    )


def header(tag: str, entries: Iterable[po.Entry] = ()) -> str:
    """That of a catalog's entries, which says who translated it, or else a new one."""
    if kept := next((entry for entry in entries if not entry.key and any(entry.forms)), None):
        text = re.sub(r"charset=[\w-]+", "charset=utf-8", kept.forms[0])
        comments = [f"# {comment}".strip() for comment in kept.comments]
        rows = map(escape, text.splitlines(keepends=True))
        return "\n".join([*comments, 'msgid ""', 'msgstr ""', *rows, "", ""])
    count, formula = catalog.plural_forms(tag)
    return HEADER.format(language=tag.replace("-", "_"), count=count, formula=formula)


def written(messages: Catalog, start: str, **options: Any) -> bytes:
    for message in messages:
        # Babel takes "50 % of" for a printf placeholder.
        message.flags.discard("python-format")
    file = io.BytesIO()
    write_po(file, messages, width=0, omit_header=True, include_lineno=False, **options)
    return (start.encode() + file.getvalue()).rstrip() + b"\n"
