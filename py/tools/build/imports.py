"""Which modules the page's code imports, at its top or inside its functions."""

import ast
from collections.abc import Iterable, Iterator, Mapping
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
    trees = {path: _parse(path, source) for path, source in sources.items()}
    ours = {module_name(path): set(_top_level_names(tree)) for path, tree in trees.items()}
    roots = {name.partition(".")[0] for name in ours}
    needed = set()
    for path, tree in trees.items():
        for module, name in _resolved_imports(path, tree):
            root = module.partition(".")[0]
            wanted = f"{module}:{name}" if name else module
            if root in roots and not _provides(ours, module, name):
                missing = wanted.replace(":", ".")
                raise BuildError(f"{path} imports {missing}, which the page does not have.")
            if root not in roots and root not in _BRIDGES:
                needed.add(wanted)
    return sorted(needed)


def _resolved_imports(path: str, tree: ast.Module) -> Iterator[tuple[str, str]]:
    package = path.rpartition("/")[0].replace("/", ".")
    return ((resolve_name(relative, package), name) for relative, name in _imports(tree))


def _parse(path: str, source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error


def _provides(ours: Mapping[str, set[str]], module: str, name: str) -> bool:
    return module in ours and (not name or name in ours[module] or f"{module}.{name}" in ours)


def _top_level_names(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.Name(name, ast.Store()):
            yield name
        case ast.alias(name, renamed):
            yield renamed or name.partition(".")[0]
        case ast.comprehension() | ast.AnnAssign(value=None):
            pass  # Neither leaves a name in the module.
        case _:
            for child in _children_that_run(node):
                yield from _top_level_names(child)


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each import as a module and the name taken from it, if any."""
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
    for child in _children_that_run(node):
        yield from _imports(child)


def _children_that_run(node: ast.AST) -> Iterable[ast.AST]:
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            return node.orelse
    return ast.iter_child_nodes(node)
