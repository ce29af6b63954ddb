import json
import random
import re
from html import unescape
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from sitegen.markdown import library, simple

TEXT_STYLE = "\ufe0e"


@pytest.fixture
def shown(site):
    def show(body, lang="en", keys=""):
        site.languages(lang)
        site.page(f"{lang}/index.md", body, keys)
        site.build()
        return site.main()

    return show


def words(html):
    return unescape(re.sub("<[^>]*>", "", html))


def test_the_quicker_parser_reads_as_the_librarys_does():
    stock = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    pieces = [*"\n\n\n\t *_-+>#|`[]()\\&<!~=", "\n\n", "  ", "word ", "1. ", "- ", "```", "--- "]
    pieces += ["\n| a | b |\n|---|:-:|\n", "[a](/b)", "\n[a]: /c\n", "&amp;", "<https://a.example>"]
    chance = random.Random(3)

    def shape(tokens):
        return [(token.type, token.tag, token.content, token.map, token.attrs) for token in tokens]

    for _ in range(1000):
        text, env = "".join(chance.choices(pieces, k=20)), {}
        ours = library.blocks(text, env)
        assert shape(ours) == shape(stock.parse(text)), text
        for token in ours:
            token.children = library.inline(token.content, env) if token.type == "inline" else None
            for child in token.children or ():
                child.type = child.type.replace("text_special", "text")
        if "![" not in text:
            assert stock.renderer.render(ours, stock.options, env) == stock.render(text), text


@pytest.mark.parametrize(
    ("kind", "usual"),
    [
        ("blocks", ["\n", "\n\n", "\n\nword", "\nword", "\n- word", "\n\n- word", "\n\n## word"]),
        ("inline", [" ", "\n", " *word*", " **two words**", "*", "**", "[word](/a/#b)", "](/"]),
    ],
)
def test_simple_markdown_is_read_as_the_library_reads_it(kind, usual):
    odd = [
        *"\t *_-+>#|`[]()\\&<!~=:.,^/1a語。\xa0\u3000Ⓐ",
        "::",
        "1. ",
        "- ",
        "---",
        "[a]: /c",
        ".png",
    ]
    chance, read = random.Random(5), 0

    def shape(tokens):
        kept = (token for token in tokens if token.content or token.type != "text")
        return [
            (t.type, t.tag, t.nesting, t.level, t.map, t.content, t.hidden, t.attrs) for t in kept
        ]

    for _ in range(20_000):
        text = "".join(chance.choices([*odd, *[*usual, "word"] * 5], k=chance.randrange(9)))
        if (tokens := getattr(simple, kind)(text)) is not None:
            read += 1
            assert shape(tokens) == shape(getattr(library, kind)(text, {})), text
    assert read > 4000


@pytest.mark.parametrize(
    ("lang", "typed", "html"),
    [
        ("ja", "**切り札（スペード）。**次に", "<strong>切り札（スペード）。</strong>次に"),
        ("zh-Hans", "叫做**“将牌”**的牌", "叫做<strong>“将牌”</strong>的牌"),
        ("ko", "**닐(nil)**은", "<strong>닐(nil)</strong>은"),
        ("th", "คือ**(นิล)**และ", "คือ<strong>(นิล)</strong>และ"),
        (
            "ja",
            "切り札は\nスペード。\n**次**に\n13枚",
            "切り札はスペード。<strong>次</strong>に13枚",
        ),
        ("ko", "한 장을\n냅니다", "한 장을 냅니다"),
        ("fr", "Qui gagne ? « Moi » : oui!", "Qui gagne\u202f? «\xa0Moi\xa0»\xa0: oui\u202f!"),
        ("fr", "À 10:30, `a ? b`", 'À 10:30, <code dir="ltr">a ? b</code>'),
        ("en", "Who wins ? Me: yes!", "Who wins ? Me: yes!"),
    ],
)
def test_each_script_is_set_by_its_own_rules(shown, lang, typed, html):
    assert f"<p>{html}</p>" in shown(typed, lang)


@pytest.mark.parametrize("style", ["", ">-\n  ", "|\n  "])
def test_japanese_wrapped_in_yaml_gains_no_space(shown, style):
    assert "切り札はスペードです。次に" in shown(
        "", "ja", f"intro: {style}切り札は\n  スペードです。\n  次に\n"
    )


def test_headings_in_any_script_get_distinct_anchors_with_their_marks(shown):
    headings = ["ไม้", "ไม่", "किला", "कला", "점수 계산", "عَلَم", "عِلْم", "Who wins?", "Who wins", "?!"]
    html = shown("\n\n".join(f"## {text}" for text in [*headings, "FAQ", "Bags {#sand}"]))
    assert re.findall('<h2 id="([^"]*)"', html) == [
        *("ไม้", "ไม่", "किला", "कला", "점수-계산", "عَلَم", "عِلْم"),
        *("who-wins", "who-wins-2", "section", "faq-2", "sand"),
    ]


def test_turkish_anchors_keep_both_letters_i(shown):
    assert 'id="ilk-ışık"' in shown("## İlk IŞIK", "tr")


def test_cards_take_the_languages_letters_and_never_turn_into_emoji(site, shown):
    site.catalog("fr", 'msgctxt "rank letter"\nmsgid "Q"\nmsgstr "D"', domain="table")
    html = shown("La Q♠\ufe0f, le 10♥ et les ♣.", "fr")
    assert f"La D♠{TEXT_STYLE}, le 10♥{TEXT_STYLE} et les ♣{TEXT_STYLE}." in words(html)
    assert 'aria-label="10 of hearts"' in html


def test_cards_and_signed_numbers_keep_their_order_in_right_to_left_text(shown):
    html = shown("ورقة 10♠ ثم −100 و+26 مع A K Q أو A♠ K♠ وليس ב-100 أو 13", "ar")
    isolated = map(words, re.findall('<bdi[^>]* dir="ltr">(.*?)</bdi>', html))
    runs = [run.replace(TEXT_STYLE, "") for run in isolated]
    assert runs == ["10♠", "−100", "+26", "A K Q", "A♠ K♠"]


def test_a_table_is_aligned_without_style_attributes(shown):
    html = shown("| a | b |\n| --- | --: |\n| 1 | 2 |")
    assert '<td>1</td><td class="align-right">2</td>' in html


def test_raw_html_and_script_links_never_reach_the_page(site):
    links = ["javascript:alert(1)", "JAVA&#x53;CRIPT:alert(1)", "data:text/html,x", "//a.example"]
    body = "<script>alert(1)</script>\n\n<img src=x onerror=y> <javascript:alert(1)>\n\n"
    site.page("en/index.md", body + " ".join(f"[x]({link})" for link in links))
    assert "a link cannot start with" in site.build().text
    assert "&lt;script&gt;" in site.main()
    assert not re.search('<script|<img src=x|href="(java|data|//)', site.main(), re.IGNORECASE)
    assert site.run("check").status == 1


def test_markup_in_titles_questions_and_catalogs_stays_text(site):
    nasty = """</script><b>"A" & 'B'"""
    site.catalog("en", f'msgid "Sources"\nmsgstr {json.dumps(nasty)}', "nplurals=2; plural=n!=1;")
    keys = f"faq: [{{q: {json.dumps(nasty)}, a: x}}]\nsources: [https://a.example/?a&b]\n"
    site.page("en/hearts/index.md", "::embed hearts", keys, title=json.dumps(nasty))
    site.build("--base-url", "https://example.org/a&b/")
    html = site.html("hearts")
    data = "".join(re.findall('ld\\+json">(.*?)</script>', html, re.DOTALL))
    assert "<b>" not in html
    assert words(site.main("hearts")).count(nasty) >= 3
    assert json.dumps(json.loads(data)).count(json.dumps(nasty)) >= 2
    assert len(ElementTree.parse(site.public / "sitemap.xml").getroot()) == 2


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("::tabel hearts", '5: unknown directive "::tabel"; did you mean "table"?'),
        ("Text.\n::table poker", '6: "::table" needs a game'),
        ("::example moon", '5: there is no example "moon"'),
        ("> " * 30 + "deep", "5: lists or quotes are nested too deep"),
        ("\n" + "[" * 30_000, "6: over 20,000 characters or 300 lines with no blank line"),
        ("a|" * 99 + "\n" + "-|" * 99 + "\na" * 200, "5: the page's tables have over 10,000"),
        ("a\n\n" * 3000, "1: the page has over 5,000 lines"),
        (("*a" * 9000 + "\n\n") * 3, "1: the page has over 20,000 of the signs"),
        (f"[a]: /?{'a' * 9000}\n\n" + "[a] " * 200, "7: the page has over 1 MB of links"),
    ],
    ids=range(9),
)
def test_a_fault_in_the_body_is_named_with_its_line(site, body, told):
    site.page("en/index.md", body)
    (fault,) = site.run("build").faults
    assert fault.startswith(f"content/en/index.md:{told}")


def test_a_wrong_example_is_reported_once_in_the_file_that_defines_it(site):
    site.languages("en", "fr")
    keys = "examples:\n  t:\n    trick: W 4D, N KD, E AS, S 9D\n    winner: E\n"
    site.page("en/hearts/rules.md", "::example t", keys)
    site.page("fr/hearts/rules.md", "::example t")
    (fault,) = site.run("build").faults
    assert fault.startswith("content/en/hearts/rules.md:7: ")


def test_a_thai_card_term_is_not_split_across_lines(site, shown):
    site.write("locales/th/glossary.yaml", "bag: {term: แบ็ก}")
    assert 'หัก<span class="term">แบ็ก</span>ออก' in shown("หักแบ็กออก", "th")
