"""The `sitegen` command. Only the chosen command is imported: start-up is most of a rebuild."""

from __future__ import annotations

import argparse
import importlib
import io
import keyword
import os
import sys
from pathlib import Path
from typing import Any

from sitegen.commands.output import count, report
from sitegen.content.model import SiteError, UsageError
from widget.games import GAMES


def main(argv: list[str] | None = None) -> int:
    if argv is None and sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Addresses are UTF-8 whatever the locale, and only a new interpreter can be told so.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(argv)
    try:
        module = options.command + "_" * keyword.iskeyword(options.command)
        return int(importlib.import_module(f"sitegen.commands.{module}").run(options))
    except SiteError as error:
        errors = report(error.faults, options.site)
        print(f"{count(errors, 'fault')}; nothing was changed.")
        return 1
    except UsageError as error:
        print(f"sitegen {options.command}: error: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"sitegen {version('trickbook')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sitegen", description="Build a Trickbook site.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the release and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(
        name: str, does: str, on_site: bool = True, by_language: bool = True
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does)
        sub.set_defaults(site=Path())
        if on_site:
            site = "the folder that holds content/ (default: this one)"
            sub.add_argument("--site", type=Path, default=Path(), metavar="DIR", help=site)
        if on_site and by_language:
            only = "this language only; may be repeated"
            sub.add_argument("--lang", action="append", default=[], metavar="TAG", help=only)
        return sub

    build = command("build", "Publish the site to a folder.")
    build.add_argument("--out", type=Path, metavar="DIR", help="default: public/ in the site")
    build.add_argument("--base-url", default="", metavar="URL", help="instead of site.yaml's")
    build.add_argument("--rooms-url", default="", metavar="URL", help="instead of site.yaml's")
    check = command("check", "Report every fault, and write nothing.")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    for sub in (build, check):
        sub.add_argument("--drafts", action="store_true", help="with the drafts, as in serve")
    init = command("init", "Start a site from the pages and catalogs in the package.", False)
    init.add_argument("folder", type=Path, metavar="DIR", help="a folder that holds no site yet")
    every = "such as en,fr; the first is the default (default: all that the package has)"
    init.add_argument("--languages", default="", metavar="TAGS", help=every)
    new = command("new", "Start a page, its translation (--lang), or a language.")
    new.add_argument("kind", choices=("page", "language"))
    new.add_argument("name", metavar="NAME", help="a path such as /euchre/rules/, or a tag")
    rename = command("rename", "Move a page in every language, and leave its alias.", True, False)
    rename.add_argument("old", metavar="OLD", help=f"its path, such as /{GAMES[0]}/rules/")
    rename.add_argument("new", metavar="NEW", help="its new path")
    serve = command("serve", "Preview on 127.0.0.1, rebuilding and reloading on a change.")
    serve.add_argument("--port", type=int, help="default: 8000, or any free one")
    serve.add_argument("--rooms", action="store_true", help="with a room server of its own")
    command("status", "Show what each language lacks, and what is out of date.")
    mark = command("mark", "Record that translations are up to date with their originals.")
    mark.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a translation")
    still = "also a stale page whose text needs no change"
    mark.add_argument("--unchanged", action="store_true", help=still)
    command("export", "Write the pages, glossary and menu to each language's pages.po.")
    command("import", "Bring the translations in pages.po back into the site.")
    command("messages", "Create or update each language's catalogs from the English text.")
    return parser
