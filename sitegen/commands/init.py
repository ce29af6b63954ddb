"""`sitegen init`: a new site from the pages and catalogs in the package."""

from __future__ import annotations

import os
import shutil
from argparse import Namespace
from pathlib import Path

from sitegen.commands import new
from sitegen.commands.arguments import new_tag
from sitegen.content import config, locales
from sitegen.content.edit import Editor
from sitegen.content.files import packaged, packaged_site
from sitegen.content.load import load_to_edit
from sitegen.content.model import Fault, SiteError, UsageError, is_english
from sitegen.content.save import save_all
from sitegen.translate import marks
from sitegen.translate.segments import listed

FOLDERS = ("content", "locales")
STARTER = "en"  # the language of the packaged originals


def run(options: Namespace) -> int:
    """Other files may be in the folder already, such as a new repository's."""
    folder = options.folder
    tags = list(dict.fromkeys(map(new_tag, options.languages.replace(",", " ").split())))
    if there := [name for name in FOLDERS if os.path.lexists(folder / name)]:
        raise UsageError(f'"{folder / there[0]}" is there already; choose a new folder')
    shipped = packaged_site()
    sources = {tag: shipped.find("content", locales.nearest(shipped, tag)) for tag in tags}
    if tags and not sources[tags[0]]:
        raise UsageError(f'the package has no pages in "{tags[0]}"; list another language first')
    started = False
    try:
        _copy(folder, {tag: name.partition("/")[2] for tag, name in sources.items() if name})
        notes = _narrow(folder, tags) if tags else []
        notes += (new.language(folder, tag) for tag in tags if not sources[tag])
        if not os.path.lexists(folder / ".gitignore"):
            (folder / ".gitignore").write_text("/public/\n", encoding="utf-8")
        started = True
    except OSError as error:
        message = f"cannot start a site here ({error.strerror}); choose another folder"
        raise SiteError(Fault(str(folder), 1, message)) from None
    finally:
        for name in () if started else FOLDERS:
            shutil.rmtree(folder / name, ignore_errors=True)
    notes.append(f"Started a site in {folder}. Set name and base_url in content/site.yaml there,")
    print(*notes, f"then run: sitegen serve --site {folder}", sep="\n")
    return 0


def _copy(folder: Path, languages: dict[str, str]) -> None:
    """`languages` gives the packaged one for each of the site's; with none, it gets them all."""
    for name in FOLDERS:
        for source in sorted(packaged(name).rglob("*")):
            first, *rest = source.relative_to(packaged(name)).parts
            tags = [tag for tag, serves in languages.items() if serves == first]
            if source.is_file() and not source.name.startswith("."):
                for top in tags if languages and rest else [first]:
                    target = folder.joinpath(name, top, *rest)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    # Without the package's permissions, which may be read-only.
                    target.write_bytes(source.read_bytes())


def _narrow(folder: Path, tags: list[str]) -> list[str]:
    settings = Editor.open(folder, config.NAME)
    settings.set("languages", tags)
    save_all(folder, {config.NAME: settings.data})
    if is_english(tags[0]):
        return []
    content = load_to_edit(folder)
    files = {}
    for (tag, _), file in content.files.items():
        if tag == tags[0]:
            english = packaged("content") / STARTER / file.name.split("/", 2)[2]
            original = Editor(english.name, english.read_bytes())
            files[file.name] = _as_original(Editor(file.name, file.data), original)
    save_all(folder, files)
    content = load_to_edit(folder)
    marks.mark(content, [which for which in content.files if content.original(which)])
    return [f"The pages in {tags[0]} were machine-translated, and as originals they do not say so."]


def _as_original(page: Editor, english: Editor) -> bytes:
    """A translation, with all that it used to inherit."""
    notes = {entry["url"]: entry for entry in listed(page.get("sources"))}
    sources = [entry | notes.get(entry["url"], {}) for entry in listed(english.get("sources"))]
    captions, inherited = page.get("examples") or {}, english.get("examples") or {}
    examples = {name: entry | captions.get(name, {}) for name, entry in inherited.items()}
    page.set("translated_from", None)
    page.set("sources", sources or None)
    page.set("examples", examples or None)
    for key in ("example", "related"):
        page.set(key, english.get(key))
    return page.data
