import pytest

ENGLISH = """\
## Scoring

The Q♠ is worth 13 points in a trick, and a failed nil −100. See [the home page](/).

- Four players play to 1,000.
- A moon gives 26.

## The end

The lowest score wins the game once somebody at the table has too many points.

::pages
"""
FRENCH = """\
## Le décompte

La Q♠ vaut 13 points dans un pli, et un nul raté −100. Voir [l’accueil](/).

- 4 joueurs jouent en 1 000.
- Un grand chelem donne 26.

## La fin

Le score le plus bas gagne la partie dès que quelqu’un a trop de points.

::pages
"""
NAME = "content/fr/rules.md"


@pytest.fixture
def translated(site, bare_interface):
    """One page, translated and marked."""
    site.languages("en", "fr")
    for lang, body in (("en", ENGLISH), ("fr", FRENCH)):
        site.page(f"{lang}/rules.md", body)
    site.page("fr/index.md", "Texte.")
    assert site.run("mark", "--lang", "fr").out == "Marked 2 pages as up to date.\n"
    return site


def test_a_faithful_translation_passes_strictly(translated):
    assert translated.run("check", "--strict") == (
        0,
        "Checked 4 pages: 0 faults, 0 warnings.\n",
        [],
    )
    assert translated.run("status").out.endswith("All up to date.\n")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("donne 26", "donne 25", "lacks 26 and adds 25"),
        ("13 points", "12 points", "lacks 13 and adds 12"),
        ("−100", "100", "lacks −100"),
        ("Q♠", "D♠", "lacks Q♠; type the same cards, with English letters"),
        ("[l’accueil](/)", "l’accueil", "lacks /; use the same links"),
        ("::pages", "", "has no directive; give it ::pages"),
        ("- Un grand", "  Un grand", "has other list items: 1; make it 2"),
        ("## La fin", "La fin", "sections: 1 here, 2 in content/en/rules.md"),
    ],
)
def test_a_difference_from_the_original_is_a_fault(translated, old, new, told):
    translated.edit(NAME, old, new)
    result = translated.run("check")
    assert result.status == 1
    assert [fault for fault in result.faults if fault.startswith(NAME) and told in fault]


@pytest.mark.parametrize(("default", "tag", "warned"), [("fi", "fil", 1), ("pt", "pt-BR", 0)])
def test_only_the_same_language_may_keep_the_originals_description(site, default, tag, warned):
    site.languages(default, tag)
    (site.root / "content/en").rename(site.root / "content" / default)
    site.write(f"content/{tag}/index.md", site.read(f"content/{default}/index.md"))
    assert site.ok("check").text.count("the description is the original's") == warned


def test_small_numbers_may_be_spelt_out_and_any_digits_used(translated):
    translated.edit(NAME, "13 points", "treize points")
    translated.edit(NAME, "donne 26", "donne ۲۶")
    assert not translated.run("check").faults


def test_text_left_in_english_is_pointed_at(translated):
    translated.edit(NAME, FRENCH.split("\n")[9], ENGLISH.split("\n")[9])
    (fault,) = translated.run("check").faults
    assert fault.startswith(f'{NAME}:15: warning: "The lowest score wins the game…" is the same')


def test_a_page_in_the_wrong_script_or_cut_short_is_pointed_out(translated):
    translated.languages("en", "fr", "ru")
    translated.page("ru/rules.md", FRENCH)
    assert "of the letters are in this language's script" in translated.run("check").text
    translated.edit("content/en/rules.md", "too many points", "very " * 200)
    assert f"{NAME}:3: warning: the page is much shorter" in translated.run("check").text


def test_a_known_mistranslation_is_warned_of_only_where_the_original_has_the_term(translated):
    translated.write("locales/fr/glossary.yaml", "trick: {term: pli, avoid: [astuce, tour]}")
    translated.catalog("fr", 'msgid "First trick"\nmsgstr "Première astuce"')
    translated.edit(NAME, "un pli", "une Astuce, en retour")
    translated.edit(NAME, "la partie", "la partie sans astuce")
    told = 'warning: "astuce" is a known mistranslation of "trick"; write "pli"'
    places = f"{NAME}:8", "locales/fr/LC_MESSAGES/site.po:6"
    assert translated.run("check").faults == [f"{place}: {told}" for place in places]


def test_status_names_the_stale_section_until_the_page_is_marked(translated):
    translated.edit("content/en/rules.md", "wins the game", "wins the match")
    translated.page("en/about.md")
    assert translated.run("status").out.splitlines()[1:4] == [
        "fr: 1 of 3 pages up to date, 0 reviewed",
        "  missing  /about/",
        f'  stale    {NAME}: the section "The end"',
    ]
    assert (translated.run("check").status, translated.run("check", "--strict").status) == (0, 1)
    translated.edit(NAME, "la partie", "le match")
    translated.run("mark", NAME)
    assert "stale" not in translated.run("status").out


def test_wrapping_the_original_differently_leaves_translations_current(translated):
    translated.edit("content/en/rules.md", "wins the game", "wins\nthe  game")
    assert translated.run("status").out.endswith("All up to date.\n")


def test_a_section_removed_from_the_original_makes_a_translation_stale(translated):
    translated.page("en/rules.md", ENGLISH.partition("## The end")[0])
    assert f"{NAME}: a part was removed" in translated.run("status").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_marking_changes_one_line_and_keeps_the_encoding(translated, encoding):
    text = "title: Accueil\r\n# a note\r\ndescription: D\r\n"
    (translated.root / "content/fr/index.md").unlink()
    path = translated.write("content/fr/index.yaml", text.encode(encoding))
    for body in ("Text.", "Other text."):
        translated.page("en/index.md", body)
        assert translated.run("mark", path, "--unchanged").status == 0
        record, rest = path.read_bytes().decode(encoding).split("\r\n", 1)
        assert record.startswith("translated_from: ")
        assert rest == text


def test_a_file_that_is_named_twice_is_marked_once(translated):
    assert translated.ok("mark", NAME, f"./{NAME}").out == "Marked 1 page as up to date.\n"


def test_marking_needs_a_translation_to_mark(translated):
    for arguments in ((), ("content/en/rules.md",), ("--lang", "xx")):
        assert translated.run("mark", *arguments).status == 2


def test_one_language_can_be_checked_while_another_is_broken(translated):
    translated.languages("en", "fr", "de")
    translated.write("content/de/index.md", "half written")
    assert translated.run("check", "--strict", "--lang", "fr").status == 0
    assert translated.run("check").status == 1


def test_untranslated_messages_and_terms_are_reported(site):
    site.languages("en", "fr")
    site.page("fr/index.md")
    site.write("locales/en/glossary.yaml", "trick: {meaning: One card each.}")
    for told in (site.run("status").out, site.run("check").text):
        assert told.count("untranslated messages") == 2
        assert "locales/fr/glossary.yaml" in told


def test_status_shows_how_the_original_changed(translated):
    translated.edit("content/en/rules.md", "wins the game", "wins the match")
    translated.edit("content/en/rules.md", "gives 26.", "gives 26.\n\nNew words.")
    assert [line.strip() for line in translated.run("status").out.splitlines()[4:6]] == [
        "{+New words.+}",
        "The lowest score wins the [-game-]{+match+} once somebody at the table has too many "
        "points.",
    ]


def test_the_earlier_words_are_kept_only_while_a_translation_follows_them(translated):
    translated.languages("en", "fr", "de")
    translated.page("de/rules.md", FRENCH)
    translated.ok("mark", "--lang", "de")
    translated.languages("en", "fr")
    translated.edit("content/en/rules.md", "wins the game", "wins the match")
    translated.ok("mark", "--lang", "fr", "--unchanged")
    assert "wins the game" in translated.read("locales/originals.json")
    translated.languages("en", "fr", "de")
    translated.ok("mark", "--lang", "de", "--unchanged")
    assert "wins the game" not in translated.read("locales/originals.json")


def test_mark_refuses_a_stale_part_whose_translation_is_untouched(translated):
    translated.edit("content/en/rules.md", "wins the game", "wins the match")
    for edit in ("donne 26", "vaut 26"):
        translated.edit(NAME, "donne 26", edit)
        before = translated.files(translated.root)
        (fault,) = translated.run("mark", "--lang", "fr").faults
        assert fault.startswith(f'{NAME}:3: the original has changed (the section "The end")')
        assert translated.files(translated.root) == before
    translated.ok("mark", NAME, "--unchanged")
    assert "stale" not in translated.run("status").out


def test_without_its_records_mark_says_that_it_cannot_tell(translated):
    for name in ("fr/marked.json", "originals.json"):
        (translated.root / "locales" / name).unlink()
    translated.edit("content/en/rules.md", "wins the game", "wins the match")
    assert "(the earlier words were not recorded)" in translated.run("status").out
    assert "nothing records whether" in translated.ok("mark", NAME).text


def test_a_stale_translation_says_so_and_claims_no_review(translated):
    translated.edit(NAME, "title:", "reviewed: {by: Éditions}\ntitle:")
    translated.build()
    assert "Éditions" in translated.main("fr/rules")
    translated.edit("content/en/rules.md", "wins the game", "wins the match")
    translated.build()
    assert "Éditions" not in translated.main("fr/rules")
    assert "parts may be out of date" in translated.main("fr/rules")
    assert "0 reviewed" in translated.run("status").out
    assert "names its reviewer again" in translated.ok("mark", NAME, "--unchanged").text


def test_a_page_can_say_that_a_person_translated_it(translated):
    translated.edit(NAME, "title:", "translated_by: person\ntitle:")
    translated.build()
    assert "A person translated this page." in translated.main("fr/rules")
    assert "machine" not in translated.main("fr/rules")


def test_a_comment_or_a_new_site_name_makes_no_translation_stale(translated):
    translated.edit("content/en/rules.md", "## The end", "<!--\n## Later\n-->\n## The end")
    translated.edit("content/site.yaml", "Cards", "Club")
    assert translated.run("status").out.endswith("All up to date.\n")


@pytest.mark.parametrize("slip", ["title: Spades: when?", "title: T\nexampels: {}"])
def test_an_unreadable_original_is_one_fault_and_blames_no_translation(translated, slip):
    keys = "examples: {one: {game: hearts, cards: QS}}\n"
    translated.page("en/a.md", "## Top\n\n::example one", keys, title="T")
    translated.page("fr/a.md", "## Haut\n\n::example one", "examples: {one: {caption: Dame}}\n")
    translated.page("fr/b.md", "[x](/a/#top)")
    translated.edit("content/en/a.md", "title: T", slip)
    translated.edit("content/en/a.md", keys, "")
    for command in ("build", "check"):
        (fault,) = translated.run(command).faults
        assert fault.startswith("content/en/a.md:")


def test_a_word_to_avoid_in_a_packaged_catalog_is_named_in_the_site(site, package_locales):
    site.languages("en", "fr")
    site.catalog("fr", 'msgid "First trick"\nmsgstr "Première levée"')
    package_locales()
    site.write("locales/fr/glossary.yaml", "trick: {term: pli, avoid: [levée]}")
    (fault,) = site.run("check").faults
    assert fault.startswith('locales/fr/LC_MESSAGES/site.po:1: warning: "levée" is a known')
    site.catalog("fr", 'msgid "First trick"\nmsgstr "Premier pli"')
    assert not site.run("check").faults
