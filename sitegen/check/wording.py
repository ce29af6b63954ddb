"""Reads a rendered translation beside its original: is all of it there, in its own language?"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from sitegen.content.language import written

TAG = re.compile(r"<(/?)([a-zA-Z0-9]+)([^>]*)>")
LANG = re.compile(r'\slang="([^"]*)"')
VOID = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
SILENT = {"code", "pre", "script", "style", "svg", "template", "textarea"}
LANDMARKS = ("h2", "h3", "table", "figure", "details")
# By ISO 15924 code: how its letters' Unicode names start, and the least length beside English.
SCRIPTS: dict[str, tuple[tuple[str, ...], float]] = {
    "Arab": (("ARABIC",), 0.5),
    "Cyrl": (("CYRILLIC",), 0.5),
    "Deva": (("DEVANAGARI",), 0.5),
    "Grek": (("GREEK",), 0.5),
    "Hans": (("CJK",), 0.2),
    "Hant": (("CJK",), 0.2),
    "Hebr": (("HEBREW",), 0.5),
    "Jpan": (("CJK", "HIRAGANA", "KATAKANA"), 0.3),
    "Kore": (("HANGUL",), 0.3),
    "Latn": (("LATIN",), 0.5),
    "Thai": (("THAI",), 0.5),
}
OWN_SCRIPT = 0.7
SAME_BY_CHANCE = 40  # letters: a name or a short title may be the same in two languages


def is_foreign(lang: str, default: str) -> bool:
    """Two forms of one language, such as pt and pt-BR, may share their words."""
    return lang.partition("-")[0] != default.partition("-")[0]


def problems(page: str, lang: str, original: str, default: str) -> Iterator[tuple[str, str]]:
    """Each message, with words that help to find its line."""
    runs, model = _runs(page, lang), _runs(original, default)
    letters, wanted = _letters("".join(runs)), _letters("".join(model))
    names, least = SCRIPTS.get(written(lang)[1], (("",), 0.2))
    own = sum(_name(letter).startswith(names) for letter in letters)
    if own < OWN_SCRIPT * len(letters):
        share = f"{own / len(letters):.0%}"
        yield f"only {share} of the letters are in this language's script; translate the rest", ""
    if len(letters) < least * len(wanted):
        yield "the page is much shorter than its original; translate all of it", ""
    if is_foreign(lang, default):
        for run in sorted(set(runs) & set(model)):
            if len(_letters(run)) > SAME_BY_CHANCE:
                start = " ".join(run.split()[:6])
                yield f'"{start}…" is the same as in the original; translate it', start


def differences(page: str, lang: str, original: str, default: str) -> Iterator[str]:
    """Also sees what catalogs, glossaries and other pages' titles bring into the page."""
    for tag in LANDMARKS:
        have, want = (len(re.findall(f"<{tag}[ >]", side)) for side in (page, original))
        if have != want:
            yield f"the page has {have} <{tag}> and its original {want}; give both the same parts"
    scores = _scores(_runs(page, lang)) ^ _scores(_runs(original, default))
    if scores:
        listed = ", ".join(map(str, sorted(scores)))
        places = "its sources, the glossary, the catalogs and the descriptions of linked pages"
        yield f"only one of this page and its original shows {listed}; compare {places}"


@lru_cache(maxsize=64)
def _runs(page: str, lang: str) -> tuple[str, ...]:
    """The stretches of text in <main> that claim to be in the page's language."""
    main = page[max(page.find("<main"), 0) :].partition("</main>")[0]
    stack, runs, done = [("", True, False)], [], 0
    for found in TAG.finditer(main):
        closing, name, attributes = found.groups()
        _, is_own, is_silent = stack[-1]
        if is_own and not is_silent and found.start() > done:
            runs.append(html.unescape(main[done : found.start()]))
        done = found.end()
        if closing:
            names = [entry[0] for entry in stack]
            if name in names:
                del stack[len(names) - 1 - names[::-1].index(name) :]
        elif name not in VOID and not attributes.endswith("/"):
            marked = LANG.search(attributes)
            stack.append(
                (name, marked[1] == lang if marked else is_own, is_silent or name in SILENT)
            )
    return tuple(runs)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _scores(runs: tuple[str, ...]) -> set[int]:
    numbers = map(int, re.findall(r"\d{1,30}", " ".join(runs)))
    return {number for number in numbers if 20 < number < 1000}


@cache
def _name(letter: str) -> str:
    return unicodedata.name(letter, "")
