"""The settings panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.client.browser import page
from widget.client.browser.explained import rule_links
from widget.client.html.settings import SettingsForm
from widget.client.settings import CHOICES
from widget.engine.rules import HouseRules

if TYPE_CHECKING:
    from widget.client.browser.flow import Flow


class SettingsPanel:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.form = SettingsForm(flow.scene.words.house, flow.settings, rule_links())
        self._draw()

    def act(self, action: str, value: str) -> None:
        form = self.form
        if action == "unfold":
            form.unfolded, form.refused = not form.unfolded, {}
            self._draw()
            if form.unfolded:
                window.document.querySelector("[data-action=unfold]").scrollIntoView()
        elif action == "show-refused":
            window.document.querySelector(".faulty input").focus()
        else:
            name = action.removeprefix("set:")
            self._change(name, value)
            # A number being typed arrives as a change after Escape has closed the panel.
            if name in form.refused or page.panel_is_open():
                self._draw()
            if name in form.refused:
                window.document.querySelector(".faulty").scrollIntoView({"block": "nearest"})

    def _draw(self) -> None:
        page.show_panel(self.form.html(self.flow.scene.rules))

    def _change(self, name: str, value: str) -> None:
        settings, host, form = self.flow.settings, self.flow.host, self.form
        settings.load()
        if name == "preset":
            settings.rules = HouseRules(settings.kind, settings.kind.presets[value])
            form.refused = {}
        elif name in CHOICES:
            settings.choices[name] = value
        else:
            try:
                parsed = settings.kind.options[name].parse(value)
            except ValueError:
                form.refused[name] = value
                return
            settings.rules = settings.rules.with_value(name, parsed)
            form.refused.pop(name, "")
        settings.save()
        page.set_theme(settings.choices["theme"])
        if host.current.role == "game" or (host.current.role, name) == ("replay", "level"):
            host.set_level(settings.choices["level"])
            self.flow.saved.save(host.current, True)
        self.flow.draw()
