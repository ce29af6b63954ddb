"""init, new and rename."""

import re
import tomllib

import pytest

from sitegen.content.edit import Editor
from sitegen.content.files import packaged


@pytest.fixture
def starter(site, monkeypatch):
    """With the packaged translations."""
    monkeypatch.setattr("sitegen.content.files.packaged", packaged)
    return site


def test_version_is_the_package_s(site, capsys):
    project = tomllib.loads((packaged("content").parent / "pyproject.toml").read_text())["project"]
    with pytest.raises(SystemExit, match="0"):
        site.run("--version")
    assert capsys.readouterr().out == f"sitegen {project['version']}\n"


@pytest.mark.parametrize("tags", ["en,fr", "fr", "de,ja", "en,pt,sv"])
def test_init_starts_a_sound_site_in_the_chosen_languages(starter, tags):
    starter.ok("init", "new", "--languages", tags)
    assert {path.name for path in (starter.root / "new/content").iterdir()} == {
        "site.yaml",
        *tags.split(","),
    }
    assert not starter.build("--site", "new").faults
    assert "<figure" in starter.read("new/public/hearts/rules/index.html")
    assert not (starter.root / "new/public/sv/index.html").exists()
    assert "stale" not in starter.ok("status", "--site", "new").out


def test_a_translation_that_init_makes_the_original_keeps_its_captions(starter):
    starter.ok("init", "new", "--languages", "fr,en")
    starter.ok("check", "--strict", "--site", "new")
    starter.build("--site", "new")
    assert "Ouest a pris" in starter.read("new/public/hearts/strategy/index.html")
    assert "West has taken" in starter.read("new/public/en/hearts/strategy/index.html")


def test_a_renamed_starter_has_no_trace_of_ours_and_no_stale_page(starter):
    starter.ok("init", "new", "--languages", "en,ko")
    starter.edit("new/content/site.yaml", "name: Trickbook", "name: Club\nallow: [stats.example]")
    starter.ok("check", "--strict", "--site", "new")
    starter.build("--site", "new")
    ours = re.compile(rb"Trickbook|\{/?(site|private)\}|(?i:no tracking|not track|no account and)")
    assert not [
        n for n, data in starter.files(starter.root / "new/public").items() if ours.search(data)
    ]


def test_a_new_page_and_its_translation_are_drafts(site):
    site.languages("en", "fr")
    site.ok("new", "page", "/euchre/going-alone/", "--lang", "fr")
    assert "Built 1 page" in site.build().out
    assert not site.build("--drafts").faults
    assert "Going alone" in site.main("fr/euchre/going-alone")
    assert "Not translated yet: 1 draft" in site.ok("mark", "--lang", "fr").out
    for wrong in ("euchre/going-alone", "a b", "/fr/x/", "../x", "readme"):
        assert site.run("new", "page", wrong).status == 2


def test_a_new_language_gets_stubs_a_glossary_and_catalogs_and_publishes_no_english(site):
    site.write("locales/en/glossary.yaml", "trick: {meaning: One card each.}")
    site.ok("new", "language", "sv")
    assert "languages: [en, sv]" in site.read("content/site.yaml")
    assert "# One card each.\ntrick:\n  term:\n" in site.read("locales/sv/glossary.yaml")
    assert 'msgid "Sources"' in site.read("locales/sv/LC_MESSAGES/site.po")
    assert "Built 1 page" in site.build().out
    told = site.ok("status").out
    assert "draft    content/sv/index.md" in told
    assert "glossary.yaml: trick" in told
    site.edit("content/sv/index.md", "Text.", "Min text.")
    site.ok("new", "language", "sv")
    assert "Min text." in site.read("content/sv/index.md")


def test_a_packaged_language_brings_the_pages_that_still_fit(starter):
    starter.ok("init", "new", "--languages", "en")
    starter.edit("new/content/en/about.md", "There are no accounts", "The club has no accounts")
    told = starter.ok("new", "language", "de", "--site", "new").out
    assert "machine-translated pages from the package, 1 draft" in told
    starter.ok("check", "--strict", "--site", "new")


@pytest.fixture
def linked(site, bare_interface):
    site.languages("en", "fr")
    body = "![x](A b%28.png) [t](tips.md#top) [u](../tips/) `[c](tips.md)`\n\n::example one"
    site.page("en/hearts/rules.md", body, "examples: {one: {cards: QS}}\naliases: [older]\n")
    site.page("fr/hearts/rules.md", body, "slug: regles\n")
    site.page("de/hearts/rules.md", body)
    site.picture("content/en/hearts/A b(.png")
    site.page("en/hearts/tips.md", "## Top\n\n[r](rules.md)", "related: [/hearts/rules/]\n")
    site.ok("mark", "--lang", "fr")
    return site


def test_rename_moves_every_language_and_breaks_no_address_link_or_mark(linked):
    linked.build()
    before = {name for name in linked.files() if name.endswith(".html")}
    linked.ok("rename", "content/en/hearts/rules.md", "/guide/how/laws/")
    assert sorted(p.parts[-4] for p in linked.root.glob("content/*/guide/how/laws.md")) == [
        "de",
        "en",
        "fr",
    ]
    assert not linked.build().faults
    assert before <= set(linked.files())
    assert "url=../../../fr/guide/how/regles/" in linked.html("fr/hearts/regles")
    assert "`[c](tips.md)`" in linked.read("content/en/guide/how/laws.md")
    assert "stale" not in linked.ok("status").out
    linked.ok("rename", "guide/how/laws", "hearts/rules")
    assert not linked.build().faults
    assert "url=../../../hearts/rules/" in linked.html("guide/how/laws")


def test_rename_takes_a_folder_s_pages_and_pictures_along(site):
    site.page("en/club/index.md", "![x](a.png)")
    site.page("en/club/night.md")
    site.picture("content/en/club/a.png")
    site.page("en/index.md", "![x](club/a.png)\n\n::pages club", "image: /club/a.png\n")
    site.ok("rename", "/club/", "/us/")
    assert not site.build().faults
    assert "![x](a.png)" in site.read("content/en/us/index.md")
    assert 'href="./us/night/"' in site.main()
    assert "url=../../us/night/" in site.html("club/night")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("/hearts/rule/", "/a/"),
        ("/hearts/rules/", "/hearts/tips/"),
        ("/hearts/tips/", "/hearts/older/"),
        ("/", "/a/"),
        ("/hearts/", "/a/"),
        ("/hearts/rules/", "/../a/"),
    ],
)
def test_a_rename_that_cannot_work_changes_nothing(linked, old, new):
    before = linked.files(linked.root)
    assert linked.run("rename", old, new).status == 2
    assert linked.files(linked.root) == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("---\na: x\n---\nB", "---\na: x\nk: [/v/]\n---\nB"),
        (
            "---\nK:\n  - a  # why\n\n# next\nb: |\n  # c\n---",
            "---\n# why\nK: [/v/]\n\n# next\nb: |\n  # c\n---",
        ),
        ("---\n  a: |\n    x\n---\n", "---\n  a: |\n    x\n  k: [/v/]\n---\n"),
        ('---\n{"a": "No"}\n---\n', "---\na: 'No'\nk:\n  - /v/\n---\n"),
        ("+++\na = 1 # c\n[t]\nb = 2\n+++\n", '+++\na = 1 # c\nk = ["/v/"]\n\n[t]\nb = 2\n+++\n'),
    ],
)
def test_setting_a_key_keeps_the_rest_of_the_file(before, after):
    editor = Editor("page.md", before.replace("\n", "\r\n").encode("utf-16"))
    editor.set("k", ["/v/"])
    assert editor.data == after.replace("\n", "\r\n").encode("utf-16")
