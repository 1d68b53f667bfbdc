"""Usage: generate.py ENGINE_FOLDER OUTPUT_FOLDER

Writes a module and its stub for each family in the library's catalogue. _catalogue.py gathers
them, and holds what belongs to no family. docs/library.md describes the catalogue.
"""

import importlib
import keyword
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Entry = dict[str, Any]
Lines = Iterator[str]

ALWAYS_PRESENT = {"format", "family", "status"}
FIELD_TYPES = {
    "boolean": "bool",
    "integer": "int",
    "big_integer": "int",
    "real": "float",
    "string": "str",
    "object": "dict[str, _t.Any]",
    "map": "dict[str, int]",
}
OPTION_TYPES = {
    "flag": "bool",
    "whole": "_t.SupportsIndex",
    "formula": "_t.SupportsIndex | str",
    "seconds": "float",
    "bytes": "int | str",
    "text": "str",
    "long_text": "str | _inputs.File",
    "path": "str | _inputs.File",
    "range": "str | range",
}
ADAPTERS = {"path": "file_name", "range": "first_and_last"}

PUZZLE_HELP = "text in any format, nested lists, an array, a pathlib.Path, or an earlier result"
PROGRESS_HELP = (
    "a function to call with each samotnik.Progress, or a bar of tqdm to keep up to date"
)
IMPORTS = "from . import _ask, _inputs, _record"
STUB_IMPORTS = """import builtins as _b
import collections.abc as _abc
import typing as _t

from . import _inputs, _record, _watch"""


def name_of(entry: Entry) -> str:
    name: str = entry["name"]
    return name + "_" if keyword.iskeyword(name) else name


def in_capitals(name: str) -> str:
    return name.title().replace("_", "")


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def docstring(paragraphs: list[str], indent: str) -> Lines:
    text = "\n\n".join(paragraphs).replace("\\", "\\\\").replace('"', '\\"')
    yield textwrap.indent(f'"""{text}\n"""', indent)


def prose(entry: Entry) -> list[str]:
    paragraphs = [sentence(entry["summary"]), *entry.get("notes", "").splitlines()]
    return [textwrap.fill(paragraph, 88) for paragraph in paragraphs]


def listing(title: str, items: dict[str, str]) -> str:
    fill = textwrap.TextWrapper(88, initial_indent=" " * 4, subsequent_indent=" " * 8).fill
    return "\n".join([title, *(fill(f"{name}: {words}") for name, words in items.items())])


def option_help(option: Entry) -> str:
    words: str = option["help"]
    if option["kind"] == "choice":
        words += ". One of " + ", ".join(map(repr, option["choices"]))
    if option["kind"] == "long_text":
        words += ". Give a file as a pathlib.Path"
    return words + (". With this, the results come as a list" if option["repeats"] else "")


def option_type(option: Entry) -> str:
    if option["kind"] == "choice":
        return f"_t.Literal{option['choices']}"
    return OPTION_TYPES[option["kind"]] + (" | _inputs.Items" if option["takes_list"] else "")


def adapted(option: Entry) -> str:
    adapter = ADAPTERS.get(option["kind"])
    return f"_inputs.{adapter}({name_of(option)})" if adapter else name_of(option)


@dataclass
class Writer:
    """Writes either modules or their stubs."""

    catalogue: Entry
    is_stub: bool

    def record(self, name: str, bases: str, doc: str, fields: list[Entry]) -> Lines:
        """A class with these fields, after one for each object among them."""
        inner = {
            field["name"]: name.removesuffix("Result") + in_capitals(field["name"])
            for field in fields
            if "fields" in field
        }
        for field in fields:
            if field["name"] in inner:
                doc_of_field = sentence(field["help"])
                yield from self.record(
                    inner[field["name"]], "_record.Record", doc_of_field, field["fields"]
                )
        yield f"\n\nclass {name}({bases}):"
        yield from docstring([doc], "    ")
        yield "    __slots__ = ()"
        for field in fields:
            yield from self.field(field, inner.get(field["name"]), name == "Result")

    def field(self, field: Entry, record: str | None, is_common: bool) -> Lines:
        doc = sentence(field["help"])
        if not self.is_stub:
            yield f"    {name_of(field)} = _record.Field({field['name']!r}, {doc!r}, {record})"
            return
        kind = record or FIELD_TYPES[field["kind"]]
        kind = "_b.list[" * field["lists"] + kind + "]" * field["lists"]
        kind += "" if is_common and field["name"] in ALWAYS_PRESENT else " | None"
        yield f"    @property\n    def {name_of(field)}(self) -> {kind}:"
        yield from docstring([doc], " " * 8)

    def parameter(self, option: Entry, repeats: bool = False) -> str:
        is_required = option["required"] or (repeats and option["repeats"])
        default = "" if is_required else "=False" if option["kind"] == "flag" else "=None"
        if not self.is_stub:
            return name_of(option) + default
        if option["repeats"] and not repeats:
            return f"{name_of(option)}: None=None"
        kind = option_type(option) + (" | None" if default == "=None" else "")
        return f"{name_of(option)}: {kind}{default}"

    def signature(self, name: str, verb: Entry, repeats: bool = False) -> str:
        puzzle = "puzzle: _inputs.Puzzle" if self.is_stub else "puzzle"
        progress = "progress: _watch.ProgressSink | None" if self.is_stub else "progress"
        parameters = [
            *([puzzle, "/"] if "input" in verb else []),
            *map(self.parameter, verb["operands"]),
            "*",
            *(self.parameter(option, repeats) for option in self.options(verb)),
            progress + "=None",
        ]
        return f"def {name}({', '.join(parameters)})"

    def options(self, verb: Entry) -> list[Entry]:
        return [*verb["options"], *self.catalogue["options"]]

    def function_doc(self, verb: Entry, result: str) -> Lines:
        arguments = {"puzzle": PUZZLE_HELP} if "input" in verb else {}
        for option in verb["operands"] + self.options(verb):
            arguments[name_of(option)] = option_help(option)
        arguments["progress"] = PROGRESS_HELP
        fields = {name_of(field): field["help"] for field in verb["fields"]}
        gives = f"an iterator of {result}" if verb["streams"] else f"a {result}"
        title = f"Returns {gives}, with `status`, `reason` and these, which may be None:"
        yield from docstring(
            [*prose(verb), listing("Args:", arguments), listing(title, fields)], "    "
        )

    def verb(self, family: Entry, verb: Entry) -> Lines:
        name = name_of(verb) or name_of(family)
        result = in_capitals(name) + "Result"
        bases = f"Result, family={family['name']!r}, verb={verb['name']!r}"
        yield from self.record(result, bases, f"A result of `{name}`.", verb["fields"])
        repeats_by = "".join(option["name"] for option in verb["options"] if option["repeats"])
        if self.is_stub:
            gives = [f"_abc.Iterator[{result}]" if verb["streams"] else result]
            gives += [f"_b.list[{result}]"] if repeats_by else []
            for repeats, kind in enumerate(gives):
                yield "\n@_t.overload" if repeats_by else ""
                yield f"{self.signature(name, verb, bool(repeats))} -> {kind}:"
                yield from self.function_doc(verb, result)
            return
        row = (family["name"], verb["name"], "input" in verb, verb["streams"], repeats_by)
        given = verb["operands"] + self.options(verb)
        options = ", ".join(f"{option['name']!r}: {adapted(option)}" for option in given)
        puzzle = "puzzle" if "input" in verb else None
        yield f"\n\n_{name.upper()} = _ask.Verb{row!r}\n\n\n{self.signature(name, verb)}:"
        yield from self.function_doc(verb, result)
        yield f"    return _ask.ask(_{name.upper()}, {puzzle}, {{{options}}}, progress)"

    def family(self, family: Entry) -> Lines:
        yield from docstring(prose(family), "")
        yield STUB_IMPORTS if self.is_stub else IMPORTS
        yield "from ._catalogue import Result"
        for verb in family["verbs"]:
            yield from self.verb(family, verb)

    def gathering(self, modules: list[Entry], lone: list[Entry]) -> Lines:
        """`lone` are the families whose only verb goes by their own name."""
        yield STUB_IMPORTS if self.is_stub else IMPORTS
        doc = "The answer to one question. A field that it lacks is None."
        yield from self.record("Result", "_record.BaseResult", doc, self.catalogue["fields"])
        for family in lone:
            yield from self.verb(family, family["verbs"][0])
        yield "\n"
        yield from (f"from . import {name} as {name}" for name in map(name_of, modules))
        results = [in_capitals(name_of(family)) + "Result" for family in lone]
        yield f"\n__all__ = {['Result', *results, *map(name_of, modules + lone)]}"

    def write(self, folder: Path) -> None:
        families = self.catalogue["families"]
        lone = [family for family in families if not family["verbs"][0]["name"]]
        modules = [family for family in families if family not in lone]
        files = {name_of(family): self.family(family) for family in modules}
        files["_catalogue"] = self.gathering(modules, lone)
        for name, lines in files.items():
            text = "\n".join(["# Made from the library's catalogue of verbs.", *lines, ""])
            (folder / name).with_suffix(".pyi" if self.is_stub else ".py").write_text(text, "utf-8")


def main(engine_folder: str, output_folder: str) -> None:
    sys.path.insert(0, engine_folder)
    engine = importlib.import_module("_engine").Engine(" ".join(keyword.kwlist))
    Path(output_folder).mkdir(parents=True)
    for is_stub in (False, True):
        Writer(engine.catalogue(), is_stub).write(Path(output_folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
