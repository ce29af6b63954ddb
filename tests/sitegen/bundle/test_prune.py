"""Brython loses the functions that nothing can call, and no others."""

import re

import pytest

from sitegen.bundle import runtime, scripts
from sitegen.bundle.prune import pruned
from sitegen.bundle.unused import ABSENT

# What stays named although it is cut.
NEVER_REACHED = {
    "$B.VFS": "`sys.vfs` asks first whether it is there",
    "$B.ast": "only copied to a variable",
    "$B.exec_scope": "only compared with",
    "$B.script_filename": "may be undefined",
    "$B.bytes_decode": "for bytes",
    "$B.is_bytes_like": "for bytes",
    "$B.make_complex": "for the root of a negative number",
}


def sections(*bodies):
    return "".join(f"(function($B){{\n{body}\n}})(__BRYTHON__);\n" for body in bodies)


def left(script, callers="", dropped="nothing"):
    return re.findall(
        r"([\w$.]+)(?:=function)?\(\)\{", pruned(script, callers, re.compile(dropped))
    )


def test_a_function_stays_if_a_caller_or_a_function_that_stays_names_it():
    script = sections(
        "function helper(){}\n$B.a=function(){helper();$B.b()}\n$B.spare=function(){$B.c()}",
        "$B.b=function(){}\n$B.c=function(){$B.spare()}\n$B.d=function(){}\n$B.d()",
    )
    assert left(script, "$B.a") == ["helper", "$B.a", "$B.b", "$B.d"]


def test_a_local_name_holds_only_in_its_section():
    script = sections("function one(){}\none()", "function one(){}\nfunction two(){}\n[...two]")
    assert left(script) == ["one", "two"]


def test_a_part_of_a_type_stays_unless_it_is_dropped():
    script = sections("function f(){}\nstr.upper=function(){}\nstr.encode=function(){f()}")
    assert left(script, dropped=r"str\.encode") == ["str.upper"]


@pytest.mark.parametrize(
    "text", ["'}'", '"\\"}"', "/[/}]/", "`}${`}${{}}`}`", "a/b+'/}'", "1//}\n"]
)
def test_a_brace_in_a_literal_does_not_end_a_function(text):
    assert pruned(sections(f"function f(){{x={text}}}"), "", re.compile("-")) == sections("")


def test_logging_goes_unless_another_branch_hangs_on_it():
    log = "if(test){console.log('a',f(b))}"
    branches = f"if(a){{}}else {log}\nb()\n{log}else{{}}"
    assert pruned(sections(log + branches), "", re.compile("-")) == sections(branches)


def test_what_stays_of_brython_names_nothing_that_is_cut():
    assets = scripts.Assets()
    script = "".join(assets[path].decode() for path in scripts.add_runtime(assets))
    defined = re.compile(r"((?:\$B|_b_)\.[\w$]+)=(?!=)")
    cut = set(defined.findall(runtime.original())) - set(defined.findall(script))
    assert cut & set(re.findall(r"(?:\$B|_b_)\.[\w$]+", script)) == NEVER_REACHED.keys()
    assert {name[4:] for name in cut if name.startswith("_b_.")} <= ABSENT | {"__builtins__"}
