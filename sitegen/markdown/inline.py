"""The text within a paragraph, heading or cell, to HTML and plain text."""

from __future__ import annotations

import re
from typing import Any

from markupsafe import escape

from sitegen.content.document import Context
from sitegen.content.model import AnchorLink, Fault, Language, SiteError
from sitegen.content.pictures import PictureError
from sitegen.content.scripts import gap
from sitegen.content.text import MAX_BYTES
from sitegen.markdown import images, links, parser
from sitegen.markdown.footnotes import Footnotes
from sitegen.markdown.tokens import Token, is_plain
from sitegen.markdown.typography import words

TEXT = ("text", "text_special", "softbreak")
# What other generators would act on: common HTML elements, and Hugo's shortcodes.
FOREIGN = re.compile(
    r"\{\{[<%]|<(?:a|abbr|b|center|cite|details|div|em|figure|h[1-6]|i|iframe|img|kbd|mark|ol|p"
    r"|script|span|strong|style|sub|sup|table|u|ul|video)(?=[\s/>])",
    re.IGNORECASE,
)


class InlineWriter:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.footnotes = Footnotes(context)
        self.anchor_links: list[AnchorLink] = []
        self.env: dict[str, Any] = {}
        self.link_letters = 0
        self.warned_of_html = False

    def inline(
        self, text: str, line: int, language: Language | None = None, linked: bool = True
    ) -> tuple[str, str]:
        """`language` is the text's own, if not the page's. Text within a link is not `linked`."""
        language = language or self.context.language
        if is_plain(text):
            return words(text, language)
        tokens = parser.inline(text, self.env)
        html: list[str] = []
        plain: list[str] = []
        run, closing = "", ""
        for index, token in enumerate([*tokens, None]):
            if token and token.type in TEXT:
                is_break = token.type == "softbreak"
                run += _gap(tokens, index) if is_break else token.content
                line += is_break
                if "<" in token.content or "{{" in token.content:
                    self.warn_of_html(token.content, line)
                continue
            if run:
                set_html, set_plain = words(run, language)
                html.append(set_html)
                plain.append(set_plain)
                run = ""
            if token is None:
                break
            if token.type == "link_open":
                opening, closing = self.link(token, line) if linked else ("", "")
                html.append(opening)
            elif token.type == "link_close":
                html.append(closing)
            elif token.type == "code_inline":
                html.append(f'<code dir="ltr">{escape(token.content)}</code>')
                plain.append(token.content)
            elif token.type == "image":
                alt = self.alt(token, line)
                html.append(self.image(token, alt, str(token.attrs.get("title", "")), line))
                plain.append(alt)
            elif token.type == "footnote":
                html.append(self.footnotes.mention(token.info, line))
            else:
                html.append(f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>")
                if token.type == "hardbreak":
                    plain.append("\n")
                    line += token.markup[:1] != "<" or token.markup.endswith("\n")
        return "".join(html), "".join(plain)

    def warn_of_html(self, text: str, line: int) -> None:
        if not self.warned_of_html and (found := FOREIGN.search(text)):
            self.warned_of_html = True
            message = f'"{found[0]}" and any other HTML or shortcode here is shown as typed'
            self.context.fault(line, f"{message}; use Markdown, or `code`", warning=True)

    def alt(self, image: Token, line: int) -> str:
        parts = (" " if "break" in child.type else child.content for child in image.children or ())
        alt = words("".join(parts).strip(), self.context.language)[1]
        if not (alt or image.attrs.get("title")):
            message = "the picture has no words for those who cannot see it; write them in ![…]"
            self.context.fault(line, message, warning=True)
        return alt

    def image(self, token: Token, alt: str, title: str, line: int) -> str:
        """A picture that cannot be shown leaves its words."""
        self.count_letters(token, line)
        try:
            return images.img(str(token.attrs["src"]), alt, title, self.context)
        except PictureError as error:
            self.context.fault(line, str(error), tolerated=True)
            return str(escape(alt))

    def target(self, typed: str, line: int) -> links.Target | None:
        try:
            target = links.resolve(typed, self.context)
        except links.BrokenLinkError as error:
            self.context.fault(line, str(error), tolerated=True)
            return None
        if head := target.head:
            self.context.shows(head)
        if head and target.anchor and line:
            self.anchor_links.append(AnchorLink(head.lang, head.path, target.anchor, line))
        return target

    def count_letters(self, token: Token, line: int) -> None:
        # A link defined once may be used any number of times.
        self.link_letters += sum(len(str(value)) for value in token.attrs.values())
        if self.link_letters > MAX_BYTES:
            source = self.context.page.head.source
            raise SiteError(Fault(source, line, "the page has over 1 MB of links; use fewer"))

    def link(self, token: Token, line: int) -> tuple[str, str]:
        """What goes before and after the link's text. A broken link leaves the text alone."""
        self.count_letters(token, line)
        target = self.target(str(token.attrs["href"]), line)
        if target is None:
            return "", ""
        attributes, note = f'href="{escape(target.href)}"', ""
        if title := token.attrs.get("title"):
            attributes += f' title="{escape(title)}"'
        if target.foreign:
            attributes += f' hreflang="{self.context.site.default.hreflang}"'
            note = f' <span class="foreign">{escape(links.foreign_note(self.context))}</span>'
        return f"<a {attributes}>", f"</a>{note}"


def _gap(tokens: list[Token], index: int) -> str:
    """What a line break becomes, going by the nearest characters, bold or linked or not."""
    before = (tokens[at].content[-1:] for at in range(index - 1, -1, -1))
    after = (tokens[at].content[:1] for at in range(index + 1, len(tokens)))
    return gap(next(filter(None, before), " "), next(filter(None, after), " "))
