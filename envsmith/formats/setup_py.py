"""Reads the requirements in a setup.py without running it, by following names to the text that they stand for."""

import ast
from collections.abc import Iterator

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.formats import specs
from envsmith.formats.pasted import Line, Pasted
from envsmith.formats.python_source import parse_python
from envsmith.formats.requirements_txt import RequirementsParser
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile
from envsmith.model.text import read_text

EXPORTER = None


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(r"(?:from|import) (?:setuptools|distutils)\b") and "setup(" in pasted.text


def read(pasted: Pasted) -> PackageFile:
    try:
        script = _Script(pasted, parse_python(read_text(pasted.path)))
    except SyntaxError as error:
        hint = "Give -f the project's folder, or the file that lists its packages"
        raise UsageError(f"{pasted.path}:{error.lineno or 1}: this is not Python 3: {error.msg}", hint) from error
    extras = {
        str(canonicalize_name(name)): node
        for name, node in script.table(script.arguments.get("extras_require")).items()
    }
    pip = RequirementsParser(pasted.path)
    for node in (script.arguments.get("install_requires"), *map(extras.get, pasted.extras)):
        pip.add(script.lines(node))
    notes = tuple(f"{pasted.path}:{line}: only running it would tell what this line lists" for line in script.unknown)
    pythons = [specs.python_requirement(line) for line in script.texts("python_requires")]
    file = pip.package_file("setup.py", (*pythons, *pip.requirements))
    return replace(
        file, name=next((line.text for line in script.texts("name")), None), extras=tuple(extras), notes=notes
    )


class _Script:
    def __init__(self, pasted: Pasted, tree: ast.Module) -> None:
        self.pasted = pasted
        self.unknown: list[int] = []  # the lines that could not be followed
        self.definitions: dict[str, ast.AST] = {}  # the first of each name
        self.arguments: dict[str, ast.AST] = {}
        calls = []
        for node in sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0)):
            match node:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                    self.definitions.setdefault(name, value)
                case ast.FunctionDef(name):
                    self.definitions.setdefault(name, node)
                case ast.With([ast.withitem(opened, ast.Name(name))]):
                    self.definitions[f"{name}:{node.lineno}"] = opened
                case ast.Call(ast.Name("setup") | ast.Attribute(_, "setup")):
                    calls.append(node)
                case ast.AugAssign(ast.Name(name)) | ast.Call(ast.Attribute(ast.Name(name), "append" | "extend")):
                    self.definitions[f"{name}+"] = node
        for keyword in (keyword for call in calls for keyword in call.keywords):
            self.arguments |= {keyword.arg: keyword.value} if keyword.arg else self.table(keyword.value)

    def texts(self, argument: str) -> Iterator[Line]:
        """Yield an argument of `setup` if it is plain text."""
        node = self._followed(self.arguments.get(argument))
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield self.pasted.line(node.lineno, node.value)

    def table(self, node: ast.AST | None) -> dict[str, ast.AST]:
        match self._followed(node):
            case ast.Dict(keys, values):
                return {
                    str(key.value): value
                    for key, value in zip(keys, values, strict=True)
                    if isinstance(key, ast.Constant)
                }
            case ast.Call(ast.Name("dict"), [], keywords):
                return {keyword.arg: keyword.value for keyword in keywords if keyword.arg}
        return {}

    def lines(self, start: ast.AST | None) -> Iterator[Line]:
        """Yield the lines of a requirements file that an expression stands for."""
        waiting, seen = [start], {None}  # type: list[ast.AST | None], set[ast.AST | None]
        while waiting:
            if (node := waiting.pop()) in seen:
                continue
            seen.add(node)
            match node:
                case ast.Constant(str(text)):
                    yield from (self.pasted.line(node.lineno, line) for line in text.splitlines())
                case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
                    waiting += reversed(parts)
                case ast.BinOp(left, ast.Add(), right) if not isinstance(left, ast.Constant):
                    waiting += right, left
                case ast.Name(name) if name in self.definitions:
                    waiting.append(self.definitions[name])
                    if changed := self.definitions.get(f"{name}+"):
                        self.unknown.append(getattr(changed, "lineno", 1))
                case ast.expr() | ast.stmt() if file := self._file_read_by(node):
                    yield self.pasted.line(node.lineno, f'-r "{file}"')
                case ast.expr() | ast.stmt():
                    self.unknown.append(node.lineno)

    def _followed(self, node: ast.AST | None) -> ast.AST | None:
        return self.definitions.get(node.id) if isinstance(node, ast.Name) else node

    def _file_read_by(self, node: ast.expr | ast.stmt) -> str | None:
        """Return the requirements file that an expression names, or else the code that it refers to."""
        nodes, names = list(ast.walk(node)), set[str]()
        for child in nodes:  # it grows as names are followed
            match child:
                case ast.Constant(str(text)) if text.endswith((".txt", ".in")) and "req" in text.lower():
                    return text if (self.pasted.path.parent / text).is_file() else None
                case ast.Name(name) if name not in names:
                    names.add(name)
                    blocks = (self.definitions.get(f"{name}:{child.lineno - back}") for back in range(4))
                    if definition := next(filter(None, blocks), self.definitions.get(name)):
                        nodes += ast.walk(definition)
        return None
