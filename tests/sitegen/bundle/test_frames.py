import contextlib

import pytest

from sitegen import cache
from sitegen.bundle import scripts, styles
from sitegen.bundle.compiler import Compiler

IDLE = {"ui/table.py": "from browser import window\ndef main(): window.started = True"}
WORKER = """() => new Promise(resolve => {
  const blob = new Blob([`importScripts(${JSON.stringify(trickbook.bots)})`]);
  new Worker(origin == "null" ? URL.createObjectURL(blob) : trickbook.bots).onmessage =
    event => resolve(event.data);
})"""


@pytest.mark.parametrize("sandboxed", [False, True])
def test_a_frame_runs_with_its_worker_and_a_silent_console(page, publish, sandboxed):
    lines, failures = [], []
    page.on("console", lambda line: lines.append(line.text))
    page.on("response", lambda response: response.ok or failures.append(response.url))
    page.goto(publish(IDLE) + ("../../host.html" if sandboxed else ""))
    frame = page.frames[-1]
    frame.wait_for_function("window.started")
    assert frame.evaluate("origin == 'null'") == sandboxed
    assert frame.evaluate(WORKER) == "from the worker"
    assert frame.evaluate("document.querySelector('main').style.getPropertyValue('--i')") == "3"
    assert lines == failures == []


def test_a_frame_runs_no_inline_script(page, publish):
    page.goto(publish(IDLE))
    page.evaluate("""const script = document.createElement("script");
        script.text = "window.ran = true"; document.body.append(script)""")
    assert page.evaluate("window.ran") is None


def test_catalog_text_stays_text(page, publish):
    messages = {"a\x04b": "</script><!-- \\ \" ' ${x} \u2028 😀\0two", "__proto__": "x"}
    page.goto(publish(IDLE, messages))
    assert dict(page.evaluate("Object.entries(trickbook.messages)")) == messages


def test_a_frame_says_that_it_needs_javascript(browser, publish):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(publish(IDLE))
        assert "needs JavaScript" in page.inner_text("body")


def test_the_runtime_keeps_its_licence_and_leaves_out_the_parser():
    assets = scripts.Assets()
    script = "".join(assets[path].decode() for path in scripts.add_runtime(assets))
    assert "Copyright (c) 2012, Pierre Quentel" in script[:200]
    assert "function_def_rule" not in script


@pytest.mark.parametrize(
    ("colours", "style"),
    [
        ({"link": "#f00"}, "--felt: light-dark(#111, #222); --gold: #333;"),
        ({"felt": "#f00"}, "--felt: light-dark(#f00, #f00); --gold: #333;"),
        ({"dark-felt": "#f00"}, "--felt: light-dark(#111, #f00); --gold: #333;"),
        ({"gold": "#f00"}, "--felt: light-dark(#111, #222); --gold: light-dark(#f00, #f00);"),
    ],
)
def test_a_site_s_colours_reach_the_frames(colours, style):
    assert styles.recolour("--felt: light-dark(#111, #222); --gold: #333;", colours) == style


def bundle(root):
    assets = scripts.Assets()
    with contextlib.closing(Compiler()) as compiler:
        scripts.add_entry(assets, "widget.ui.table", root, compiler)
    return assets


def test_a_cached_build_equals_a_clean_one_and_compiles_only_what_changed(
    write_widget, tmp_path, monkeypatch
):
    compiled, original = [], Compiler._compile
    monkeypatch.setattr(
        Compiler,
        "_compile",
        lambda self, module: compiled.append(module.name) or original(self, module),
    )
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    table = "import widget.a\nf = lambda: [n for n in {'a': %d}]"
    before = bundle(write_widget({"ui/table.py": table % 1, "a.py": "def g(): return lambda: 1"}))
    compiled.clear()
    root = write_widget({"ui/table.py": table % 2})
    after = bundle(root)
    assert compiled == ["widget.ui.table"]
    assert after.keys().isdisjoint(before)
    monkeypatch.setattr(cache, "folder", lambda: root / "widget/a.py/unwritable")
    assert bundle(root) == after


@pytest.mark.parametrize(
    ("scheme", "theme", "own", "colour"),
    [
        ("light", "auto", "", "#111"),
        ("dark", "auto", "", "#222"),
        ("dark", "light", "", "#111"),
        ("light", "dark", "", "#222"),
        ("dark", "dark", "[data-game] { --felt: #333; }", "#333"),
    ],
)
def test_plain_rules_choose_the_scheme_s_colour(page, scheme, theme, own, colour):
    style = styles.by_scheme(":root { --felt: light-dark(#111, #222); }") + own
    page.emulate_media(color_scheme=scheme)
    page.set_content(f'<html data-game="" data-theme="{theme}"><style>{style}</style>')
    read = "getComputedStyle(document.documentElement).getPropertyValue('--felt')"
    assert page.evaluate(read) == colour
