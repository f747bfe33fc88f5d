"""Which modules the page's code imports, at its top or inside its functions."""

import ast
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name

from tools.project import BuildError

# Pyodide makes these out of JavaScript objects.
_BRIDGES = ("js", "pyodide_js")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def library_imports(sources: Mapping[str, str]) -> list[str]:
    """What the sources, by path, need from outside themselves.

    `from a import b` is listed as `a:b`, since only importing it tells whether `b` is a module.
    Their imports of each other are checked on the way.
    """
    ours = {module_name(path): source for path, source in sources.items()}
    roots = {name.partition(".")[0] for name in ours}
    needed = set()
    for path, source in sources.items():
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
        package = path.rpartition("/")[0].replace("/", ".")
        for relative, name in _imports(tree):
            module = resolve_name(relative, package)
            root = module.partition(".")[0]
            wanted = f"{module}:{name}" if name else module
            if root in roots and not _provides(ours, module, name):
                missing = wanted.replace(":", ".")
                raise BuildError(f"{path} imports {missing}, which the page does not have.")
            if root not in roots and root not in _BRIDGES:
                needed.add(wanted)
    return sorted(needed)


def _provides(ours: Mapping[str, str], module: str, name: str) -> bool:
    return module in ours and (f"{module}.{name}" in ours or name in ours[module])


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each import as a module and the name taken from it, if any."""
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            children: list[ast.AST] = [*node.orelse]
        case _:
            children = [*ast.iter_child_nodes(node)]
    match node:
        case ast.Import(aliases):
            yield from ((alias.name, "") for alias in aliases)
        case ast.ImportFrom(module, aliases, level):
            yield from (("." * level + (module or ""), alias.name) for alias in aliases)
        case ast.Call(
            ast.Name("import_module") | ast.Attribute(attr="import_module"),
            [ast.Constant(str(module))],
        ):
            yield module, ""
    for child in children:
        yield from _imports(child)
