"""The settings: level, pace and theme, then the house rules for the next game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.html.menu import looks_title
from widget.client.html.panel import fold, panel, paragraph
from widget.client.html.segments import segments
from widget.host.marks import LEVELS
from widget.markup.chooser import every_rule_text, named_games, rule_groups
from widget.markup.html import button, disabled, esc
from widget.text.catalog import _, pgettext
from widget.text.names import level_name

if TYPE_CHECKING:
    from widget.client.settings import Settings
    from widget.engine.rules import HouseRules
    from widget.text.house import HouseWording


def _choices(choices: dict[str, str]) -> str:
    levels = [(level, level_name(level)) for level in LEVELS]
    paces = [("normal", pgettext("pace", "Normal")), ("fast", pgettext("pace", "Fast"))]
    paces.append(("instant", pgettext("pace", "Instant")))
    themes = [("auto", pgettext("theme", "Automatic")), ("light", pgettext("theme", "Light"))]
    themes.append(("dark", pgettext("theme", "Dark")))
    return (
        segments("level", _("Level"), levels, choices["level"])
        + segments("pace", _("Pace"), paces, choices["pace"])
        + segments("theme", _("Theme"), themes, choices["theme"])
        + button("looks", looks_title(), "fold onward")
    )


class SettingsForm:
    """What the open panel remembers. `links` has where each rule is explained, by its name."""

    def __init__(self, words: HouseWording, settings: Settings, links: dict[str, str]) -> None:
        self.words = words
        self.settings = settings
        self.links = links
        # Rules that are no named game would otherwise show nowhere.
        self.unfolded = not settings.rules.preset()
        # What was typed for a rule that cannot have that value, by the rule's name.
        self.refused: dict[str, str] = {}

    def html(self, playing: HouseRules) -> str:
        words, rules = self.words, self.settings.rules
        fields = rule_groups(words, rules, self.links, self.refused) if self.unfolded else ""
        inside = (
            # Translators: Heading in the settings, over the changes that can be made to the rules.
            f"{_choices(self.settings.choices)}<div><h3>{esc(_('House rules'))}</h3>"
            f"{paragraph(_('Changes to the rules apply from the next game.'))}</div>"
            f"{named_games(words, rules)}{fold('unfold', every_rule_text(), self.unfolded)}"
            f'{fields}<footer class="start">{"" if rules == playing else self._start()}</footer>'
        )
        return panel("settings", _("Settings"), inside)

    def _start(self) -> str:
        """While a value is refused, the same button leads to it, and starts no game without it."""
        action = "show-refused" if self.refused else "new"
        return (
            f'<button type="button" class="button primary" data-action="{action}" '
            f"{disabled(bool(self.refused))}>{esc(_('New game with these rules'))}</button>"
        )
