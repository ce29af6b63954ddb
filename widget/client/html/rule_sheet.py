"""The rule sheet's page: the choice of rules, the sheet, and what can be done with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.html.link import link_to_copy
from widget.client.html.panel import fold
from widget.markup.addresses import exact_address
from widget.markup.chooser import every_rule_text, named_games, rule_groups
from widget.markup.html import button, checkbox, esc
from widget.rule_sheet.prose import sheet_of
from widget.text.catalog import _, isolated
from widget.text.links import share_text
from widget.text.names import DIRECTION_MARKS

if TYPE_CHECKING:
    from widget.rule_sheet.choice import Choice
    from widget.rule_sheet.prose import RuleSheet, Section
    from widget.text.wording import Wording

MARK = "★"
LONGEST_QUOTE = 80


def title(part: RuleSheet | Wording) -> str:
    # Translators: Title of a page that states the rules which the reader has picked, to print or
    # share. {game} is the game's name.
    return _("Rule sheet: {game}", game=sheet_of(part).words.name())


def body(part: RuleSheet | Wording) -> str:
    """With no sheet yet: the standard one would be wrong for a link with other rules."""
    return (
        f'<main><header><a id="home" hidden></a><h1>{esc(title(part))}</h1></header>'
        '<div id="sheet" aria-busy="true"></div>'
        '<div id="log" class="unseen" role="log"></div></main>'
    )


def _agreed_heading() -> str:
    # Translators: Heads rules for play with real cards that the players agree on beforehand.
    return _("Also agreed")


def _section(section: Section) -> str:
    heading, sentences = section
    # Translators: Spoken before a sentence of the rule sheet that differs from the standard rules.
    mark = f'<span role="img" aria-label="{esc(_("House rule:"))}">{MARK}</span> '
    items = [
        f'<li class="changed">{mark}{esc(text)}</li>' if changed else f"<li>{esc(text)}</li>"
        for text, changed in sentences
    ]
    return f"<section><h3>{esc(heading)}</h3><ul>{''.join(items)}</ul></section>"


def paper(choice: Choice, url: str) -> str:
    """All that is printed."""
    sheet, rules = choice.sheet, choice.rules
    sections, agreements = sheet.sections(rules), sheet.agreements()
    if choice.agreed:
        sections.append((_agreed_heading(), [(agreements[word], True) for word in choice.agreed]))
    name = sheet.words.house.presets().get(rules.preset()) or _("House rules")
    key = ""
    if rules.in_force() or choice.agreed:
        # Translators: {mark} is a sign, ★, that stands before some of the rules on the sheet.
        key = f"<p>{esc(_('{mark} marks what differs from the standard game.', mark=MARK))}</p>"
    return (
        f'<article id="paper"><header><h2>{esc(sheet.words.name())} <span>{esc(name)}</span></h2>'
        f"{key}</header>{''.join([_section(section) for section in sections])}"
        f'<footer dir="ltr">{esc(url)}</footer></article>'
    )


class SheetPage:
    """What is unfolded and where things lead. `explained` has an address by a rule's name."""

    def __init__(self, choice: Choice, own: str, table: str, explained: dict[str, str]) -> None:
        self.choice = choice
        self.own = own
        self.table = table
        self.explained = explained
        self.choosing = True
        # Rules that are no named game would otherwise show nowhere in the form.
        self.unfolded = not choice.rules.preset()
        self.sharing = False
        self.copied: bool | None = None

    @property
    def url(self) -> str:
        return f"{self.own}?{self.choice.query}"

    def html(self) -> str:
        return (
            f'{self._notice()}<div id="choice">{self._form()}</div>'
            f'<div id="result">{self._tools()}{paper(self.choice, self.url)}</div>'
        )

    def _notice(self) -> str:
        if not self.choice.unused:
            return ""
        typed = ", ".join(self.choice.unused)
        quote = "".join([sign for sign in typed[:LONGEST_QUOTE] if sign not in DIRECTION_MARKS])
        # Translators: {words} is the part of the address that is wrong, like "target=7".
        text = _(
            "Part of this link cannot be used, so the sheet leaves it out: {words}",
            words=isolated(quote + "…" * (len(typed) > LONGEST_QUOTE)),
        )
        return f'<p id="unused" role="alert">{esc(text)}</p>'

    def _form(self) -> str:
        choice, house = self.choice, self.choice.sheet.words.house
        html = fold("choose", _("House rules"), self.choosing)
        if not self.choosing:
            return html
        html += named_games(house, choice.rules) + fold("unfold", every_rule_text(), self.unfolded)
        if self.unfolded:
            groups = rule_groups(house, choice.rules, self.explained, choice.refused)
            html += f'<div id="groups">{groups}</div>'
        agreements = choice.sheet.agreements()
        if agreements:
            boxes = [checkbox(word, agreements[word], word in choice.agreed) for word in agreements]
            note = _("These are for play with real cards. The score pad does not apply them.")
            html += (
                f'<fieldset id="agreed" class="group"><legend>{esc(_agreed_heading())}</legend>'
                f'<p class="muted">{esc(note)}</p>{"".join(boxes)}</fieldset>'
            )
        return html

    def _tools(self) -> str:
        rules = exact_address(self.choice.rules)
        # Translators: A verb, on a button.
        tools = button("print", _("Print"), "primary")
        tools += button("share", share_text())
        for path, label in (
            ("../score-pad/", _("Open the score pad")),
            (self.table, _("Play with these rules")),
        ):
            tools += f'<a class="button" href="{esc(path + rules)}">{esc(label)}</a>'
        link = f'<div id="share">{link_to_copy(self.url, self.copied)}</div>' * self.sharing
        return f'<div id="tools">{tools}</div>{link}'
