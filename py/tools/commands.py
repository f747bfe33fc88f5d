"""The commands of build.py.

This module starts in the system's Python, so a step is imported only once its command has moved
into the project's own environment.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from huit.cli import serve as server
from huit.engine.refusal import Refusal
from tools import environment
from tools.project import DIST, ROOT, UNCUT, WEIGHTS, BuildError


def build(args: argparse.Namespace) -> int:
    from tools.build.site import build_site
    from tools.files import zipped

    out = args.out.resolve()
    archive = out.with_name(f"{out.name}.zip")
    archive.write_bytes(zipped(build_site(out)))
    print(f"Built {os.path.relpath(out)}{os.sep} and {os.path.relpath(archive)}")
    return 0


def serve(args: argparse.Namespace) -> int:
    from tools.build.site import build_site

    build_site(args.out)
    return server.serve(args.out, args.port)


def test(args: argparse.Namespace) -> int:
    from tools.build.site import assemble

    selection = ["--ignore=tests/browser", "-m", "not packaging"] if args.quick else []
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check", "--quiet"],
        ["mypy"],
        ["lint-imports", "--no-logo"],
    ]
    with ThreadPoolExecutor() as pool:
        if not args.quick:
            # Fills the cache, or every process would. If it fails, the tests will say why.
            pool.submit(assemble)
        failed = [check[0] for check in checks if not _passes(*check)]
    # One more process than a small machine has cores: a browser test often waits for a frame.
    if not _passes("pytest", "--numprocesses=3", "--dist=worksteal", *selection):
        failed.append("pytest")
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def _passes(tool: str, *arguments: str) -> bool:
    print(f"\n== {tool}", *arguments, flush=True)
    command = [str(environment.PROGRAMS / tool), *arguments]
    return subprocess.call(command, cwd=ROOT, env=environment.variables()) == 0


def bench(args: argparse.Namespace) -> int:
    from tools.bench.sections import run

    return run(args.only, full=args.full)


def train(args: argparse.Namespace) -> int:
    # Read as NumPy loads. The matrices are too small to share, and threads would reorder sums.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from tools.training.train import run

    if args.passes is not None and args.passes < 1:
        raise BuildError("--passes must be at least 1.")
    if args.seed < 0:
        raise BuildError("--seed must not be negative.")
    run(args.network, args.passes, args.seed, WEIGHTS)
    return 0


def screenshots(args: argparse.Namespace) -> int:
    from tools.bench.screenshots import take_screenshots

    take_screenshots()
    return 0


def messages(args: argparse.Namespace) -> int:
    from tools.build.catalogue import report

    return report()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="build.py", description="With no command, build the site and a zip of it."
    )
    out_help = "the folder to build into (default: dist)"
    parser.add_argument("--out", type=Path, default=DIST, metavar="DIR", help=out_help)
    uncut_help = "keep all of the interpreter's built-in modules, here and in any command"
    parser.add_argument("--uncut", action="store_true", help=uncut_help)
    parser.set_defaults(run=build, needs="build")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    command = commands.add_parser("serve", help="build, then serve on localhost")
    command.add_argument(
        "--out", type=Path, default=argparse.SUPPRESS, metavar="DIR", help=out_help
    )
    server.add_arguments(command)
    command.set_defaults(run=serve)

    command = commands.add_parser("test", help="run the linters, the type checker and every test")
    command.add_argument("--quick", action="store_true", help="no browser and no packaging")
    command.set_defaults(run=test, needs="test")

    command = commands.add_parser("bench", help="measure every figure that the manual quotes")
    command.add_argument("--full", action="store_true", help="longer runs, for tighter figures")
    command.add_argument("--only", action="append", metavar="NAME", help="run just this section")
    command.set_defaults(run=bench, needs="test")

    command = commands.add_parser("train", help="train one of the expert's networks again")
    chances = [f"{rules}-{part}" for rules in ("classic", "house") for part in ("match", "round")]
    command.add_argument("network", choices=("duel", "crowd", "house", *chances))
    command.add_argument("--passes", type=int, help="default: as for the shipped weights")
    command.add_argument("--seed", type=int, default=1)
    command.set_defaults(run=train, needs="training")

    command = commands.add_parser("screenshots", help="retake the README's and the manifest's")
    command.set_defaults(run=screenshots, needs="test")

    command = commands.add_parser("messages", help="list what is left to translate")
    command.set_defaults(run=messages)
    return parser


def main(arguments: list[str]) -> int:
    args = _parser().parse_args(arguments)
    if args.uncut:
        os.environ[UNCUT] = "1"
    try:
        environment.install_node_packages()
        environment.install_python_packages(args.needs)
        if not environment.is_active():
            return environment.rerun(arguments)
        return int(args.run(args))
    except (BuildError, Refusal) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
