"""Everything that a language translates outside the interface, beside its translation so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

from sitegen.content.load import Content
from sitegen.translate.marks import Texts
from sitegen.translate.outline import fingerprints
from sitegen.translate.segments import FIXED, FLOW, Segmented
from sitegen.translate.stale import parts_of, stale_parts

GLOSSARY, MENU = "glossary", "menu"


@dataclass
class Pair:
    place: str  # a page's path, GLOSSARY or MENU
    role: str
    source: str
    text: str = ""
    fuzzy: bool = False  # the text may not fit the source
    previous: str = ""  # the source that it was made for
    name: str = ""  # a term's key
    number: int = 1  # among those with the same place, role and words

    @property
    def numbered_role(self) -> str:
        return f"{self.role} {self.number}" if self.number > 1 else self.role


def of_page(content: Content, original: Segmented, tag: str, earlier: Texts) -> list[Pair]:
    """One for each of the original's segments, directives too."""
    path, segments = original.file.path, original.segments
    pairs = numbered([Pair(path, segment.role, segment.text) for segment in segments])
    if (tag, path) not in content.files:
        return pairs
    own = Segmented(content.files[tag, path])
    now = fingerprints(parts_of(original.file)).split()
    is_stale = bool(stale_parts(content, (tag, path)))
    then = own.page.translated_from.split() if is_stale else now
    named = {(s.role, s.name): s.text for s in own.segments if s.role not in (*FLOW, FIXED)}
    by_part: dict[int, list[Pair]] = {}
    for segment, pair in zip(segments, pairs, strict=True):
        if segment.role in FLOW:
            by_part.setdefault(segment.part, []).append(pair)
        elif segment.role != FIXED:
            pair.text = named.get((segment.role, segment.name), "")
            pair.text = own.page.head.label if segment.role == "label" else pair.text
            known = now[segment.part] in then or any(
                pair.source in earlier.get(m, ()) for m in then
            )
            pair.fuzzy = bool(pair.text) and not known
    follows = is_stale or list(map(len, _parts(own))) == list(map(len, _parts(original)))
    for part, old in (_earlier_parts(then, now) if is_stale else _in_order(original, own)).items():
        wanted = by_part.get(part, [])
        sources = [pair.source for pair in wanted]
        if is_stale and then[old] != now[part]:
            sources = [text for text in earlier.get(then[old], ()) if not text.startswith("::")]
        _pair_up(wanted, [s.text for s in own.flow if s.part == old and s.role != FIXED], sources)
        for pair in () if follows else wanted:
            pair.fuzzy = bool(pair.text)
    if own.page.head.draft and not own.page.translated_from:
        # It began as a copy of the original, so nothing in it counts as finished.
        copied = {segment.text for segment in segments}
        for pair in pairs:
            pair.text = "" if pair.text in copied else pair.text
            pair.fuzzy = bool(pair.text)
    # A page that only lost a paragraph, or changed a directive, needs a look too.
    is_whole = all(pair.text for inside in by_part.values() for pair in inside)
    if is_stale and is_whole and not any(pair.fuzzy for pair in pairs):
        changed = (p for part, inside in by_part.items() if now[part] not in then for p in inside)
        next(changed, pairs[0]).fuzzy = True
    return pairs


def of_site(content: Content, tag: str) -> list[Pair]:
    """The glossary's terms and meanings, and the menu's labels."""
    site, pairs = content.site, []
    own = {term.key: term for term in site.languages[tag].glossary}
    for term in site.default.glossary:
        mine = own.get(term.key)
        source = term.key if site.default.is_english else term.term
        pairs.append(Pair(GLOSSARY, "term", source, mine.term if mine else "", name=term.key))
        if term.meaning:
            pairs.append(
                Pair(GLOSSARY, "meaning", term.meaning, mine.meaning if mine else "", name=term.key)
            )
    for item in site.options.nav or ():
        if label := item.labels.get(site.default.tag):
            pairs.append(Pair(MENU, "label", label, item.labels.get(tag, ""), name=item.link.text))
    return numbered(pairs)


def is_stub(own: Segmented, original: Segmented) -> bool:
    """As `sitegen new` left it: a draft that still has mostly the original's words."""
    sources = {segment.text for segment in original.segments}
    same = [segment.text in sources for segment in own.segments if segment.role != FIXED]
    return own.page.head.draft and not own.page.translated_from and 2 * sum(same) >= len(same)


def plain(source: str) -> str:
    """A source is the same however its lines are wrapped."""
    return " ".join(source.split())


def numbered(pairs: list[Pair]) -> list[Pair]:
    seen: Counter[tuple[str, str, str]] = Counter()
    for pair in pairs:
        key = pair.place, pair.role, plain(pair.source)
        seen[key] += 1
        pair.number = seen[key]
    return pairs


def _parts(page: Segmented) -> list[list[int]]:
    """The places of its introduction, of its sections and of its questions."""
    return [
        [1],
        *([s.part for s in page.flow if s.role == role] for role in ("heading", "question")),
    ]


def _in_order(original: Segmented, own: Segmented) -> dict[int, int]:
    kinds = zip(_parts(original), _parts(own), strict=True)
    return {part: mine for kind in kinds for part, mine in zip(*kind, strict=False)}


def _earlier_parts(then: list[str], now: list[str]) -> dict[int, int]:
    """For each part of the original, the place that it had when it was translated."""

    def places() -> Iterator[tuple[int, int]]:
        steps = SequenceMatcher(None, then, now, autojunk=False).get_opcodes()
        for _, start, end, new_start, new_end in steps:
            yield from zip(range(new_start, new_end), range(start, end), strict=False)

    found = dict(places())
    moved = (at for at, mark in enumerate(now) if mark in then and then[found.get(at, 0)] != mark)
    return found | {at: then.index(now[at]) for at in moved}


def _pair_up(pairs: list[Pair], texts: list[str], sources: list[str]) -> None:
    """`texts` were made for `sources`, if there are as many. Otherwise only the order is known."""
    if [pair.source for pair in pairs] == sources and len(texts) == len(sources):
        for pair, text in zip(pairs, texts, strict=True):
            pair.text = text
    elif len(texts) == len(sources):
        made = dict(zip(map(plain, sources), texts, strict=True))
        for pair in pairs:
            source = plain(pair.source)
            for close in [source] if source in made else get_close_matches(source, made, 1, 0.4):
                pair.text, pair.fuzzy = made[close], close != source
                pair.previous = close if pair.fuzzy else ""
    elif pairs:
        joined = [*texts[: len(pairs) - 1], "\n\n".join(texts[len(pairs) - 1 :])]
        for pair, text in zip(pairs, joined, strict=False):
            pair.text, pair.fuzzy = text, bool(text)
