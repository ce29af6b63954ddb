"""Markdown to tokens. The library is loaded once it is needed."""

from __future__ import annotations

from typing import Any, cast

from sitegen.markdown.tokens import Token


def blocks(text: str, env: dict[str, Any]) -> list[Token]:
    """The block tokens; `inline` parses their text. `env` gathers link definitions."""
    from sitegen.markdown import library

    return cast("list[Token]", library.blocks(text, env))


def inline(text: str, env: dict[str, Any]) -> list[Token]:
    from sitegen.markdown import library

    return cast("list[Token]", library.inline(text, env))
