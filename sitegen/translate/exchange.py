"""Pages, glossary and menu out to gettext files, and back."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sitegen.content import glossary, page
from sitegen.content.edit import Editor
from sitegen.content.fields import key_name
from sitegen.content.files import Folder, PageFile
from sitegen.content.load import Content, load_to_edit
from sitegen.content.model import Fault, PageId, SiteError
from sitegen.content.save import save_all
from sitegen.content.tags import language_tag
from sitegen.translate import marks, segments
from sitegen.translate.pairs import GLOSSARY, MENU, is_stub
from sitegen.translate.pofile import Message, PagesCatalog
from sitegen.translate.segments import FIXED, OPTIONAL, Segmented
from sitegen.translate.stale import stale_parts

TEMPLATE = "locales/pages.pot"


class Outcome(NamedTuple):
    files: int  # that changed
    warnings: list[Fault]


def export(root: Path, only: Collection[str]) -> Outcome:
    content = load_to_edit(root, only)
    originals, catalogs = _catalogs(content)
    files = {catalog.name: catalog.written() for catalog in catalogs}
    template = PagesCatalog(content, content.site.default.tag, originals, {})
    files[TEMPLATE] = template.written(is_template=True)
    return Outcome(save_all(content.root, files), [f for c in catalogs for f in c.faults])


def take_in(root: Path, only: Collection[str]) -> Outcome:
    """Writes each page whose messages have changed and are all translated."""
    content = load_to_edit(root, only)
    originals, catalogs = _catalogs(content)
    catalogs = [catalog for catalog in catalogs if catalog.entries]
    if not catalogs:
        raise SiteError(Fault("locales", 1, 'there is no pages.po; run "sitegen export" first'))
    source = content.site.options.source
    settings = Editor.open(content.root, source)
    files: dict[str, bytes] = {}
    pages: list[PageId] = []
    for catalog in catalogs:
        for original in originals:
            if written := _page(catalog, original):
                files[written.name] = written.data
                pages.append((catalog.tag, original.file.path))
        files |= _glossary(catalog)
        _menu(catalog, settings)
    faults = [fault for catalog in catalogs for fault in catalog.faults]
    if any(fault.stops for fault in faults):
        raise SiteError(*faults)
    changed = save_all(content.root, files | {source: settings.data})
    save_all(content.root, {catalog.name: catalog.written() for catalog in catalogs})
    marks.mark(load_to_edit(root, only), pages)
    export(root, [catalog.tag for catalog in catalogs])
    return Outcome(changed, faults)


def _catalogs(content: Content) -> tuple[list[Segmented], list[PagesCatalog]]:
    if faults := [fault for fault in content.faults if fault.stops]:
        raise SiteError(*faults)
    content.require_sound(content.files)
    default, earlier = content.site.default.tag, marks.originals(content)
    originals = [Segmented(file) for (tag, _), file in content.files.items() if tag == default]
    tags = [tag for tag in content.site.languages if tag != default]
    catalogs = [PagesCatalog(content, tag, originals, earlier) for tag in tags]
    for catalog in catalogs:
        catalog.merge()
    if faults := [fault for catalog in catalogs for fault in catalog.faults if fault.stops]:
        raise SiteError(*faults)
    return originals, catalogs


def _page(catalog: PagesCatalog, original: Segmented) -> Editor | None:
    content, tag, path = catalog.content, catalog.tag, original.file.path
    found = catalog.places[path]
    if not any(message.is_edited for message in found):
        return None
    name = content.name_for((original.file.lang, path), tag)
    needed = (m for m in found if m.pair.role not in (*OPTIONAL, FIXED))
    if waiting := [m for m in found if m.fuzzy] + [m for m in needed if not m.text]:
        problem = f"{name} waits for messages that are empty or fuzzy: {len(waiting)}; finish them"
        catalog.faults.append(Fault(catalog.name, min(m.line for m in waiting), problem, True))
        return None
    own = Segmented(content.files[tag, path]) if (tag, path) in content.files else None
    editor = segments.translation(original, [message.text for message in found], name, own)
    was_stub = own is not None and is_stub(own, original)
    if was_stub:
        editor.set("draft", None)
    if own and own.shape != original.shape:
        _keep_unpaired(catalog, own, original, was_stub)
    file = PageFile(name, tag, path, editor.data)
    if faults := list(_faults(file, original, found)):
        catalog.faults += (Fault(catalog.name, line, problem) for line, problem in faults)
    if own and own.page.reviewed:
        catalog.faults.append(marks.review_warning(own.page))
    if own and own.page.head.draft and not was_stub:
        catalog.faults.append(
            Fault(name, 1, 'this is still a draft; delete its "draft" line', True)
        )
    if all(message.was_in_site for message in found if message.text):
        problem = "this was deleted, and is back from the catalog; to drop it, empty its messages"
        catalog.faults.append(Fault(name, 1, problem, warning=True))
    for message in found:
        message.pair.text, message.pair.fuzzy = message.text, False
    return editor


def _keep_unpaired(
    catalog: PagesCatalog, own: Segmented, original: Segmented, was_stub: bool
) -> None:
    """The page is about to take its original's layout, which has no place for these texts."""
    path, name = own.file.path, own.file.name
    paired = [message.pair.text for message in catalog.places[path]]
    paired += (segment.text for segment in original.flow)
    texts = (segment.text for segment in own.flow if segment.role != FIXED)
    was_cut = stale_parts(catalog.content, (catalog.tag, path)) or was_stub
    for text in (text for text in texts if not any(text in other for other in paired)):
        problem = f'the original has nothing for "{text[:60]}"'
        if was_cut:
            catalog.retire(path, text)
            remedy = f"it is kept at the end of {catalog.name}"
        else:
            remedy = "add it there too, or delete it here"
        catalog.faults.append(Fault(name, 1, f"{problem}; {remedy}", warning=bool(was_cut)))


def _faults(file: PageFile, original: Segmented, found: list[Message]) -> Iterator[tuple[int, str]]:
    """A translation must come back from its new file as it went in."""
    start = next(message.line for message in found if message.is_edited)
    if faults := [fault for fault in page.parse(file)[1] if fault.stops]:
        yield from ((start, f"in the page made from here on, {fault.message}") for fault in faults)
        return
    made = Segmented(file)
    if made.shape != original.shape:
        texts = {segment.text for segment in made.segments}
        line = next((m.line for m in found if m.text and m.text not in texts), start)
        yield line, "this has other paragraphs than its original; keep its blank lines and signs"


def _glossary(catalog: PagesCatalog) -> dict[str, bytes]:
    edits = [m for m in catalog.places.get(GLOSSARY, ()) if m.is_edited and not m.fuzzy]
    if not edits:
        return {}
    root = catalog.content.root
    editor = Editor.open(root, Folder(root).spelt("locales", catalog.tag, "glossary.yaml"))
    terms = {term.key: term for term in catalog.content.site.languages[catalog.tag].glossary}
    entries: dict[str, dict[str, Any]] = {}
    for message in edits:
        key, role = message.pair.name, message.pair.role
        entry = entries.setdefault(key, dict(vars(terms[key])) if key in terms else {})
        # The page that attested the old word does not attest the new one.
        entry |= {role: message.text} | ({"source": ""} if role == "term" else {})
    for key, entry in entries.items():
        entry["source"] = entry.get("source") or "chosen"
        entry |= {words: list(entry.get(words, ())) for words in ("avoid", "also")}
        editor.set(key, {k: entry[k] for k in glossary.KEYS if entry.get(k)})
    return {editor.name: editor.data}


def _menu(catalog: PagesCatalog, settings: Editor) -> None:
    edits = [m for m in catalog.places.get(MENU, ()) if m.is_edited and not m.fuzzy]
    labels, site = {m.pair.name: m.text for m in edits}, catalog.content.site
    if not labels:
        return
    nav = segments.listed(settings.get("nav"))
    for at, item in enumerate(site.options.nav or ()):
        if item.link.text in labels:
            typed = {key_name(key): value for key, value in nav[at].items()}
            label = typed["label"] if isinstance(typed.get("label"), dict) else item.labels
            label = {language_tag(tag): text for tag, text in label.items()}
            link = "url" if ":" in item.link.text else "path"
            nav[at] = {link: item.link.text, "label": label | {catalog.tag: labels[item.link.text]}}
    settings.set("nav", nav)
