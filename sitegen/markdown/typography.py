"""Plain words to HTML: cards in the language's letters, signs in order, French spacing."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from markupsafe import Markup

from sitegen.content.document import Text
from sitegen.content.model import Language
from widget.text import catalog

SUITS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S"}
AS_TEXT = "\ufe0e"  # keeps a suit sign from turning into an emoji
ISOLATE, END_ISOLATE = "\u2066", "\u2069"
RANK = "(?:10|[2-9AKQJ])"
ALONE = "(?<![A-Za-z0-9])"
CARD = re.compile(f"(?:{ALONE}({RANK}))?([♣♦♥♠])")
CARDS = re.compile(f"(?:{ALONE}{RANK})?[♣♦♥♠](?:[ \xa0]?{RANK}?[♣♦♥♠])*")
# Right-to-left text would also reorder bare ranks, and put a sign after its number.
PIECE = f"(?:{RANK}[♣♦♥♠]|[♣♦♥♠]|{RANK}(?![A-Za-z0-9]))"
ORDERED = re.compile(
    f"(?P<number>(?:{ALONE}[−+±]|(?<![\\w\\-])[-–])\\d+(?:[.,٫٬]\\d+)*)"
    f"|(?:{ALONE}|(?=[♣♦♥♠])){PIECE}(?:[ \xa0]?{PIECE})+|{CARDS.pattern}"
)
THAI_WORD = re.compile("[\u0e01-\u0e4e]+")
THAI_MARK = "[\u0e31\u0e33-\u0e3a\u0e47-\u0e4e]"  # belongs to the letter before it
FRENCH = (
    (re.compile(r"(?:[ \xa0]|(?<=[\w»)♣♦♥♠]))([;!?]+)(?![\w=/])"), "\u202f\\1"),
    (re.compile(r"(?:[ \u202f]|(?<=[\w»)♣♦♥♠])):(?=\s|$)"), "\xa0:"),
    (re.compile(r"«\s*"), "«\xa0"),
    (re.compile(r"\s?»"), "\xa0»"),
    (re.compile(r"(?<=\d) %"), "\u202f%"),
)


def speak(language: Language) -> None:
    """Make the engine's words, such as the names of cards, this language's."""
    catalog.install(language.table.messages.get, language.table.plurals)


@lru_cache(maxsize=4096)
def typeset(text: str, language: Language) -> Text:
    """For titles and labels, which come back on many pages."""
    html, plain = words(text, language)
    return Text(Markup(html), plain)


def words(text: str, language: Language) -> tuple[str, str]:
    """HTML, and the same as plain text."""
    if language.tag.partition("-")[0] == "fr" and _has_any(text, ";:!?«»%"):
        for pattern, replacement in FRENCH:
            text = pattern.sub(replacement, text)
    rtl = language.direction == "rtl"
    has_suit = not text.isascii() and _has_any(text, SUITS)
    if not has_suit and not (rtl and re.search(r"[\dAKQJ]", text)):
        return _prose(text, language), text
    text = re.sub("(?<=[♣♦♥♠])[\ufe0e\ufe0f]", "", text)
    html, plain, done = [], [], 0
    for found in (ORDERED if rtl else CARDS).finditer(text):
        kind = "number" if found.lastgroup == "number" else "cards"
        drawn = CARD.sub(lambda card: _card(card[1], card[2], language)[0], found[0])
        said = CARD.sub(lambda card: _card(card[1], card[2], language)[1], found[0])
        before = text[done : found.start()]
        html += [_prose(before, language), f'<bdi class="{kind}" dir="ltr">{drawn}</bdi>']
        plain += [before, f"{ISOLATE}{said}{END_ISOLATE}" if rtl else said]
        done = found.end()
    return "".join(html) + _prose(text[done:], language), "".join(plain) + text[done:]


def _has_any(text: str, signs: Iterable[str]) -> bool:
    return any(map(text.__contains__, signs))


def _prose(text: str, language: Language) -> str:
    terms = _thai_terms(language)
    return terms.sub(r'<span class="term">\g<0></span>', escape(text)) if terms else escape(text)


@lru_cache(maxsize=256)
def _thai_terms(language: Language) -> re.Pattern[str] | None:
    """Browsers break Thai lines by a dictionary, and split the card terms that it lacks."""
    terms = {word for entry in language.glossary for word in THAI_WORD.findall(entry.term)}
    longest_first = "|".join(sorted(terms, key=lambda word: (-len(word), word)))
    return re.compile(f"(?:{longest_first})(?!{THAI_MARK})") if terms else None


@lru_cache(maxsize=4096)
def _card(rank: str | None, sign: str, language: Language) -> tuple[str, str]:
    kind = f"card suit-{SUITS[sign].lower()}"
    if not rank:
        return f'<span class="{kind}">{sign}{AS_TEXT}</span>', sign + AS_TEXT
    from widget.engine.codes import CARDS as BY_CODE
    from widget.text.names import card_name, rank_letter

    card = BY_CODE[rank.replace("10", "T") + SUITS[sign]]
    # One page shows titles in other languages than its own.
    before = vars(catalog.current).copy()
    speak(language)
    shown, name = rank_letter(card & 15) + sign + AS_TEXT, card_name(card)
    vars(catalog.current).update(before)
    label = f'role="img" aria-label="{escape(name)}"'
    return f'<span class="{kind}" {label}>{escape(shown)}</span>', shown
