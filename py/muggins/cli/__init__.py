"""The command line: a thin face on the library."""

import io
import json
import os
import sys
from collections.abc import Sequence

from muggins.referee.errors import MugginsError
from muggins.site import BuildError

from .arguments import parser

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. The status is 0, 2 for bad input, or 1 when a build cannot be done."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        args = parser().parse_args(argv)
        report = args.run(args)
        print(json.dumps(report.data) if args.json else "\n".join(report.lines), flush=True)
    except SystemExit as stop:  # --help
        return int(stop.code or 0)
    except (MugginsError, BuildError) as error:
        print("muggins:", *str(error).split(), file=sys.stderr)
        return 2 if isinstance(error, MugginsError) else 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
