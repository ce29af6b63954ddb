"""Every style sheet and script that a build publishes, held to the oldest supported browsers."""

import pytest
from py_mini_racer import JSEvalException

from sitegen.bundle import ROOT
from tests.compat import mdn, scripts, styles

pytestmark = pytest.mark.engines

# What a browser can lack with no harm done, and why.
STYLES = {
    "properties.-webkit-tap-highlight-color": "only browsers that have it draw a highlight",
    "properties.cursor.default": "iOS has no pointer",
    "properties.cursor.pointer": "iOS has no pointer",
    "properties.font-variant-emoji": "each suit sign also has the character that asks for text",
    "properties.forced-color-adjust": "Safari has no forced colours",
    "properties.field-sizing": "the box has a number of rows",
    "properties.resize": "the box scrolls",
    "properties.font-family.ui-monospace": "other fonts follow it",
    "properties.scrollbar-width": "the usual bar shows",
    "selectors.fullscreen": "it is within :is(), and a drag there then scrolls as in a page",
    "selectors.selection": "the usual colour shows",
    "properties.text-wrap": "lines break in the usual way",
    "properties.hyphenate-limit-chars": "lines break in the usual way",
    "properties.word-break.auto-phrase": "lines break in the usual way",
    "properties.-webkit-hyphenate-limit-after": "lines break in the usual way",
    "properties.-webkit-hyphenate-limit-before": "lines break in the usual way",
    "properties.text-size-adjust": "it is for iOS, which has it with a prefix",
    "at-rules.media.scripting": "it only hides buttons where scripts are off",
    "properties.print-color-adjust.exact": "the prefixed property has this value",
    "at-rules.page": "printed pages have the usual margins",
    "properties.break-after.avoid": "printed pages break in the usual way",
    "properties.orphans": "printed pages break in the usual way",
    "properties.widows": "printed pages break in the usual way",
}
SCRIPTS = {
    ("page", "api.Navigator.connection"): "tested for",
    ("sw", "api.Navigator.connection"): "tested for",
    ("early", "api.Document.fullscreenEnabled"): "without it, no button offers the next three",
    ("glue", "api.Document.fullscreenElement"): "tested for",
    ("glue", "api.Document.exitFullscreen"): "tested for",
    ("glue", "api.Element.requestFullscreen"): "tested for",
    ("glue", "api.CompositionEvent.locale"): "a name of our own",
    ("search", "javascript.builtins.Intl.Segmenter"): "tested for",
    ("builder", "api.RTCIceCandidate.address"): "a name of our own",
    ("brython", "javascript.builtins.RegExp.escape"): "Brython supplies it",
    ("brython-rest", "api.HTMLInputElement.capture"): "a name of Brython's own",
    ("brython-rest", "api.Navigator.ml"): "a name of Brython's own, defined in its first script",
    ("brython", "javascript.builtins.Set.difference"): "a method of Python's set",
    ("brython", "javascript.builtins.Set.intersection"): "a method of Python's set",
    ("brython", "javascript.builtins.Set.union"): "a method of Python's set",
}
PYTHON = {
    ("formats", "javascript.builtins.Intl.Locale.getWeekInfo"): "tested for",
    ("rule_sheet", "api.Navigator.share"): "tested for",
}


@pytest.fixture(scope="module")
def read():
    with scripts.reader() as read:
        yield read


def published(site, pattern):
    files = sorted(site.rglob(pattern))
    return [(file.name.partition(".")[0], file.read_text(encoding="utf-8")) for file in files]


def test_the_style_sheets(built_site):
    found = set().union(*(styles.in_sheet(text) for _, text in published(built_site, "*.css")))
    assert {feature.removeprefix("css.") for feature in found} == STYLES.keys()


def test_the_scripts(built_site, read):
    found = {(name, new) for name, text in published(built_site, "*.js") for new in read(text)}
    assert found == SCRIPTS.keys()


def test_the_browser_s_names_in_python():
    files = published(ROOT / "widget/client/browser", "*.py")
    assert {(name, new) for name, text in files for new in scripts.in_python(text)} == PYTHON.keys()


def test_any_browser_can_read_the_script_that_turns_old_ones_away(built_site, read):
    ((_, early),) = published(built_site, "early.*.js")
    assert read(early, edition=5) == {new for name, new in SCRIPTS if name == "early"}


def test_the_readme_states_the_versions_that_are_checked():
    readme, oldest = (ROOT / "README.md").read_text(encoding="utf-8"), mdn.OLDEST
    for name, browser in [("iOS", "safari_ios"), ("Firefox", "firefox"), ("Chrome", "chrome")]:
        assert f"{name} {oldest[browser]}" in " ".join(readme.split())


@pytest.mark.parametrize(
    ("sheet", "feature"),
    [
        ("a{--ink:light-dark(#000,#fff)}", "types.color.light-dark"),
        ("a{color:red;color:color-mix(in srgb,var(--a),red)}", "types.color.color-mix"),
        ("@media (width<=30rem){a{color:red}}", "at-rules.media.range_syntax"),
        ("@media print{a:has(b){color:red}}", "selectors.has"),
        ("a{b{color:red}}", "selectors.nesting"),
        ("a{height:2lh}", "types.length.lh"),
        ("a{user-select:none}", "properties.user-select"),
        ('a::after{content:"x"/""}', "properties.content.alt_text"),
        ("a{-webkit-user-select:none;user-select:none}", ""),
        ("a{height:2em;height:2lh}", ""),
        ("@supports (height:2lh){a{height:2lh}}", ""),
    ],
)
def test_the_check_judges_a_style(sheet, feature):
    assert styles.in_sheet(sheet) == ({f"css.{feature}"} if feature else set())


@pytest.mark.parametrize(
    ("script", "feature"),
    [
        ("new RegExp(`(?<![a-z])${word}`)", scripts.LOOK_BEHIND),
        ("/(?<=a)b/", scripts.LOOK_BEHIND),
        ("class A { static {} }", scripts.NODES["StaticBlock"]),
        ("cards.toSorted()", "javascript.builtins.Array.toSorted"),
        ("Object.groupBy(a, b)", "javascript.builtins.Object.groupBy"),
        ("requestIdleCallback(work)", "api.Window.requestIdleCallback"),
        ("card.ariaPressed = true", "api.Element.ariaPressed"),
    ],
)
def test_the_check_finds_a_script_s_feature(read, script, feature):
    assert read(script) == {feature}


def test_the_check_finds_newer_syntax_and_a_call_from_python(read):
    with pytest.raises(JSEvalException):
        read("/[a--b]/v")
    assert scripts.in_python("panel.showPopover()") == {"api.HTMLElement.showPopover"}
