"""The pinned brython.js, in two forms: to compile with, and to run what was compiled."""

from __future__ import annotations

import importlib.util
import re
from pathlib import Path

from sitegen import cache
from sitegen.bundle.prune import pruned
from sitegen.bundle.unused import DROPPED, UNUSED
from sitegen.content.model import Fault, SiteError

HERE = Path(__file__).parent
VERSION = "// version [3, 15, 0, 'final', 0]"
POSITION = "$POSITION"  # stands where compiled code would name a column, until it is cut out
# The section before which starting up has taken about half of its time.
HALFWAY = "(function($B){\nvar _b_=$B.builtins\nconst VERSION="

OWN_SCRIPTS = ("shortcuts.js", "loader.js")
CHANGES = [
    # The code generator's section declared these for the code that outlives it.
    (
        "function resolve_in_namespace(",
        "var builtins_scope={locals:new Set(Object.keys(_b_))}\n"
        "$B.decode_position=position=>position\nfunction resolve_in_namespace(",
    ),
    # The same, without an object and a loop for each of the thousands of built-in functions.
    (
        "$B.set_function_infos(klass[attr],{__doc__:klass[attr].__doc__ ||'',__module__:module,"
        "__name__:attr,__qualname__ :qualname,__defaults__:[],__kwdefaults__:{}}\n)}",
        "var f=klass[attr],at=$B.func_attrs,infos=f.$function_infos??=[]\n"
        "infos[at.__module__]=module;infos[at.__name__]=attr;infos[at.__qualname__]=qualname\n"
        "infos[at.__defaults__]=[];infos[at.__kwdefaults__]={};infos[at.__doc__]=f.__doc__||''}",
    ),
    # It served only to cache compiled modules, and where storage is blocked, reading it throws.
    ("$B.indexedDB=_window.indexedDB", "$B.indexedDB=undefined"),
    # These called on what is cut.
    ("$B.$call($B.module_getattr($B.imported._warnings,'warn'),warning)", "console.warn(message)"),
    ("$B.module_getattr($B.imported._suggestions,'_generate_suggestions')(list,name)", "null"),
    ("if(has_type(klass,$B.DOMNode)){return pyobj}", ""),
    ("console.log('no method',cls,cls.tp_funcs,descr)\nalert()", "continue"),
    ("else{\nconsole.log('missing builtin function',builtin_func)}", ""),
    # None and null are one value on either side; undefined arrives as None.
    (
        "if(jsobj===null){return null}else if(jsobj===undefined){return undefined}",
        "if(jsobj===null||jsobj===undefined){return _b_.None}",
    ),
    (
        "case null:\nreturn null}\nlet _jsobj",
        "case null:\ncase _b_.None:\nreturn null}\nlet _jsobj",
    ),
    # JavaScript gets a copy of a dict. Left linked, the dict would answer with the copy's values.
    ("(entry.value)}\npyobj[JSOBJ]=jsobj\n", "(entry.value)}\n"),
]
COMPILER_CHANGES = [
    ("var uuid=Math.floor(Math.random()*1000000)", "var uuid\n$B.restart_ids=()=>{uuid=1000}"),
    ("$B.lambda_magic=Math.random().toString(36).substr(2,8)", "$B.lambda_magic=''"),
    ("add_to_positions(scopes,ast_obj){", f"add_to_positions(){{return '{POSITION}';"),
    ("item+=', '+$B.$hash(string_from_ast_value(v))", ""),  # 16 digits a key, seldom read
    # Only `super()` needs to know a method's class.
    ("if(in_class){\nvar ix=", "if(in_class&&/super|__class__/.test(function_body)){\nvar ix="),
]
# What Brython writes around each function would be a third of the script. `$B.enter` and
# `$B.finish` in loader.js do its work. Each is (first text removed, first text kept, new text).
AROUND_FUNCTIONS = [
    (
        "if(vararg===_b_.None && kwarg===_b_.None){js+=`function ${name2}(",
        "indent()\nif(is_generator){\njs+=prefix+'$B.frame_obj.frame.$has_generators",
        "js+=`function ${name2}() {\\n`\n",
    ),
    (
        "js+=prefix+`var locals\\n`\nparse_args.push(",
        "if(func_scope.positions){js+=prefix+`frame.positions",
        "js+=`var frame = $B.enter(${name2}, arguments), locals = frame[1], `+"
        "`${locals_name} = locals\\n`\n",
    ),
    (
        "var qualname=lexical_qualname(this.$is_lambda",
        "if(is_async && ! is_generator){js+=prefix+`${name2} = $B.make_async",
        """\
var quoted=arg=>arg===_b_.None?'null':`'${mangle_arg(arg.arg)}'`
var {kwonlyargs,posonlyargs}=this.args
var rare=[defaults,kw_defaults,quoted(vararg),quoted(kwarg),kwonlyargs.length,posonlyargs.length]
while(['_b_.None','null',0].includes(rare.at(-1))){rare.pop()}
var given=[name2,'frame',`'${this.$is_lambda?'<lambda>':this.name}'`,`[${arg_names}]`,...rare]
js+=`$B.finish(${given.join(', ')})\\n`
""",
    ),
]


def original() -> str:
    spec = importlib.util.find_spec("brython")
    folders = (spec and spec.submodule_search_locations) or ["brython"]
    path = Path(next(iter(folders))) / "data" / "brython.js"
    script = path.read_text(encoding="utf-8") if path.is_file() else ""
    if VERSION not in script[:200]:
        problem = "this is not the Brython that the bundler knows; run pip install brython==3.15.0"
        raise SiteError(Fault(str(path), 1, problem))
    return script


def for_compiling() -> str:
    """With no column numbers in its output, and the same generated names on every run."""
    script = original()
    for old, new in COMPILER_CHANGES:
        script = _change(script, old, new)
    for first, kept, new in AROUND_FUNCTIONS:
        script = _cut(script, first, kept, new)
    return script


def for_running() -> str:
    names = ("runtime.py", "unused.py", "prune.py", *OWN_SCRIPTS)
    return cache.remember("runtime", [(HERE / name).read_bytes() for name in names], _for_running)


def _for_running() -> str:
    script = original()
    # Compiled code can name whatever the code generator does.
    generator = script[script.index("function ast_dump(") : script.index("// >>> brython compiler")]
    callers = re.findall(r"\$B\.[\w$]+", generator)
    callers += [(HERE / name).read_text(encoding="utf-8") for name in OWN_SCRIPTS]
    for first, kept in UNUSED.values():
        script = _cut(script, first, kept)
    for old, new in CHANGES:
        script = _change(script, old, new)
    script = pruned(script, " ".join(callers), DROPPED)
    notice = (HERE / "brython-licence.txt").read_text(encoding="utf-8")
    return f"/*! Brython 3.15.0 (brython.info), without its compiler.\n\n{notice}*/\n{script}\n"


def _cut(script: str, first: str, kept: str, new: str = "") -> str:
    start = script.index(first)
    return script[:start] + new + script[script.index(kept, start) :]


def _change(script: str, old: str, new: str) -> str:
    before, after = script.split(old)  # fails unless it is there exactly once
    return before + new + after
