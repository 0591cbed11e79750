"""The public surface, as one line for each fact that a program may rely on.

`make surface` writes the lines to tests/data/surface.txt. A new feature only adds lines. What must
not grow, such as the required arguments of a call, shares one line, so that growth removes it.
"""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

from foxgeese._cli import foxgeese
from foxgeese.web import create_app

ROOT = Path(__file__).parents[1]
SNAPSHOT = ROOT / "tests" / "data" / "surface.txt"
MODULES = ["foxgeese", "foxgeese.errors", "foxgeese.solution", "foxgeese.web"]
MODULES += ["foxgeese.pettingzoo"]
# A name in the library counts only if the manual shows it as code.
MANUAL = "\n".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
CODE = " ".join(re.findall(r"```.*?```|`[^`]+`", MANUAL, re.DOTALL))
SHOWN, CALLED = set(re.findall(r"\w+", CODE)), set(re.findall(r"(\w+)\(", CODE))
# A flag's type is known by which of these it takes, so that it may come to take more.
WORDS = ["easy", "medium", "hard", "perfect", "c", "python"]
NUMBERS = [0, 1, 64, 2**31 - 1, 2**32 - 1, 2**53 - 1]
RECORD = str(SNAPSHOT.with_name("game.fgn"))
JSON_COMMANDS = [
    ["move", "--depth=1"],
    ["perft", "1"],
    ["replay", RECORD],
    ["review", RECORD, "--depth=1"],
]
PAGES = [
    "/",
    "/en/",
    "/nb/",
    "/tr/",
    "/api/docs",
    "/api/v1/openapi.json",
    "/fox-and-geese.js",
    "/service-worker.js",
]


def facts():
    return sorted({*_library(), *_commands(), *_routes()})


def _library():
    for module in map(import_module, MODULES):
        for name in SHOWN.intersection(module.__all__):
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            yield path
            if name in CALLED:
                yield from _call(path, value)
            if inspect.isclass(value):
                yield from _class(path, value)


def _class(path, cls):
    bases = {base.__name__ for base in cls.__mro__[1:]}
    yield from (f"{path} is a {base}" for base in bases & SHOWN)
    for owner in cls.__mro__:
        if owner.__module__.startswith("foxgeese"):
            for name in SHOWN & {*vars(owner), *inspect.get_annotations(owner)}:
                if not name.startswith("_"):
                    yield from _member(f"{path}.{name}", getattr(cls, name, None))


def _member(path, value):
    if inspect.isfunction(value):
        yield from _call(path, value)
    elif path.endswith(".code"):
        yield f"{path} is {value}"
    else:
        yield f"{path} is a value"


def _call(path, function):
    required = []
    parameters = inspect.signature(function).parameters.values()
    for place, each in enumerate(each for each in parameters if each.name != "self"):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{path}() takes {each.kind.description} arguments"
            continue
        if each.kind != each.POSITIONAL_ONLY:
            yield f"{path}() takes {each.name}"
        if each.kind != each.KEYWORD_ONLY:
            yield f"{path}() takes {each.name} at {place}"
        if each.default is each.empty:
            required.append(each.name)
        else:
            yield f"{path}() defaults {each.name} to {each.default!r}"
    yield f"{path}() requires [{', '.join(required)}]"


def _commands():
    context = click.Context(foxgeese, **foxgeese.context_settings)
    yield from _command("$ foxgeese", foxgeese, context)
    for name in foxgeese.list_commands(context):
        command = foxgeese.get_command(context, name)
        yield from _command(f"$ foxgeese {name}", command, click.Context(command, context))
    for words in JSON_COMMANDS:
        printed = CliRunner().invoke(foxgeese, [*words, "--json"], catch_exceptions=False).stdout
        fields = json.loads(printed.splitlines()[0])
        yield from (f"$ foxgeese {words[0]} --json prints {field}" for field in fields)


def _command(path, command, context):
    parameters = command.get_params(context)
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    yield f"{path} requires {sum(each.required for each in parameters)} words"
    for variable in re.findall(r"FOXGEESE_\w+", command.get_help(context)):
        yield f"{path} reads {variable}"
    for each in parameters:
        names = [f"<{arguments.index(each) + 1}>"] if each in arguments else each.opts
        for name in names:
            yield f"{path} {name} takes {'no' if getattr(each, 'is_flag', False) else 'a'} value"
        if each.envvar:
            yield f"{path} reads {each.envvar}"
        if isinstance(each.default, str):
            yield f"{path} {names[0]} defaults to {each.default}"
        if not _takes(each, "any text") and not getattr(each, "is_flag", False):
            values = [value for value in [*WORDS, *NUMBERS] if _takes(each, str(value))]
            yield from (f"{path} {names[0]} takes {value}" for value in values)


def _takes(parameter, text):
    try:
        parameter.type.convert(text, parameter, None)
    except click.BadParameter:
        return False
    return True


def _routes():
    with TemporaryDirectory() as folder:
        yield from _routes_of(create_app(database=f"sqlite:///{folder}/db").test_client())


def _routes_of(client):
    for page in PAGES:
        reply = client.get(page, follow_redirects=True)
        yield f"GET {page} gives {reply.status_code} {reply.mimetype}"
    description = client.get("/api/v1/openapi.json").json
    schemas = description["components"]["schemas"]
    for address, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {address}"
            yield f"{route} is called {operation['operationId']}"
            for content in operation.get("requestBody", {}).get("content", {}).values():
                body = schemas[content["schema"]["$ref"].rpartition("/")[2]]
                yield f"{route} requires [{', '.join(body.get('required', []))}]"
                yield from _schema(f"{route} body", body, schemas)
            for status, response in operation["responses"].items():
                for media_type, content in response["content"].items():
                    yield f"{route} {status} comes as {media_type}"
                    yield from _schema(f"{route} {status}", content["schema"], schemas)


def _schema(path, schema, schemas):
    if reference := schema.get("$ref"):
        name = reference.rpartition("/")[2]
        yield f"{path} is a {name}"
        # Every route has the same problems, and several have a state.
        yield from _schema(f"schema {name}", schemas[name], schemas)
    for key in "type", "minimum", "maximum", "const":
        if key in schema:
            yield f"{path} has the {key} {schema[key]}"
    yield from (f"{path} may be {value}" for value in schema.get("enum", []))
    yield from (f"{path} always has {name}" for name in schema.get("required", []))
    for part in [*schema.get("anyOf", []), *schema.get("allOf", [])]:
        yield from _schema(path, part, schemas)
    for name, part in schema.get("properties", {}).items():
        yield from _schema(f"{path}.{name}", part, schemas)
    for part in [schema.get("items"), schema.get("additionalProperties")]:
        if isinstance(part, dict):
            yield from _schema(f"{path}[]", part, schemas)


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{fact}\n" for fact in facts()))
