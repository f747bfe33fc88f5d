"""Pick the subcommand, and turn whatever stops it into one line and an exit code."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from huit.cli import arena, replay, serve
from huit.cli.terminal import show
from huit.engine.refusal import Refusal

_COMMANDS = {
    "serve": (serve, "serve the game on localhost"),
    "arena": (arena, "play computer players against each other"),
    "replay": (replay, "check a game record and tell its story"),
}

# What a shell reports for a program killed by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage that argparse would print above it."""
        show([f"{self.prog}: {message}"], sys.stderr)
        self.exit(2)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="huit", description="Huit américain: Crazy Eights against the computer.")
    commands = parser.add_subparsers(title="commands", dest="command")
    for name, (module, summary) in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=summary, description=summary))
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(arguments)
    if args.command is None:
        parser.error(f"choose a command: {', '.join(_COMMANDS)} (or --help)")
    try:
        status: int = _COMMANDS[args.command][0].run(args)
        sys.stdout.flush()
    except Refusal as refusal:
        show([f"huit {args.command}: {refusal}"], sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status
