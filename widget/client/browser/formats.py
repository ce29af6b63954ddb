"""The `Formats` of `widget.text.formats`, from the browser's Intl."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.client.browser.page import glue
from widget.text import catalog

if TYPE_CHECKING:
    from typing import Any

DAY = 86_400_000
STYLES = {
    "time of day": {"dateStyle": "medium", "timeStyle": "short"},
    "date": {"dateStyle": "medium", "timeZone": "UTC"},
    "month": {"month": "long", "year": "numeric", "timeZone": "UTC"},
    "weekday": {"weekday": "narrow", "timeZone": "UTC"},
    "day": {"day": "numeric", "timeZone": "UTC", "numberingSystem": "latn"},
}
# For Firefox, whose Intl does not say. Other languages start the week on Monday.
FROM_SATURDAY = ("ar", "fa")
FROM_SUNDAY = ("en", "fil", "he", "hi", "id", "ja", "ko", "pt", "th", "zh-Hant")


class IntlFormats:
    def __init__(self) -> None:
        self.lang = str(window.trickbook.lang)
        self.made: dict[str, Any] = {}

    def _dates(self, style: str) -> Any:
        if style not in self.made:
            self.made[style] = window.Intl.DateTimeFormat.new(glue.locale, STYLES[style])
        return self.made[style]

    def decimal(self, value: float) -> str:
        options = {"minimumFractionDigits": 1, "maximumFractionDigits": 1}
        return str(window.Intl.NumberFormat.new(glue.locale, options).format(value))

    def date(self, time: int) -> str:
        return str(glue.date(time))

    def date_and_time(self, time: int) -> str:
        return str(self._dates("time of day").format(time))

    def today(self) -> int:
        now = window.Date.new()
        return int(window.Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())) // DAY

    def day_name(self, day: int) -> str:
        return str(window.Date.new(day * DAY).toISOString())[:10]

    def day_text(self, day: int, part: str) -> str:
        return str(self._dates(part).format(day * DAY))

    def day_of_month(self, day: int) -> int:
        text = self.day_text(day, "day")
        return int("".join([sign for sign in text if sign in catalog.WESTERN_DIGITS]))

    def first_weekday(self) -> int:
        locale = window.Intl.Locale.new(self.lang)
        if hasattr(locale, "getWeekInfo"):
            return int(locale.getWeekInfo().firstDay)
        if hasattr(locale, "weekInfo"):
            return int(locale.weekInfo.firstDay)
        language = self.lang.partition("-")[0]
        if language in FROM_SATURDAY:
            return 6
        return 7 if language in FROM_SUNDAY or self.lang in FROM_SUNDAY else 1
