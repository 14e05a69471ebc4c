"""The commands that make the page. They import late, so that the others start quickly."""

from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from muggins.referee.rules import check_number

from .report import Report


def build(args: Namespace) -> Report:
    """Write the static site. Needs Node."""
    from muggins.site.build import build_site

    build_site(Path(args.dir))
    return Report([f"Built the site in {args.dir}"], {})


def serve(args: Namespace) -> Report:
    """Build the site and serve it on this machine. Needs Node."""
    from muggins.site.build import build_site
    from muggins.site.serve import open_server

    check_number("The port", args.port, 0, 65535)
    with TemporaryDirectory() as folder, open_server(Path(folder), args.port) as server:
        print("Building…", flush=True)
        build_site(Path(folder))
        print(f"Muggins is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        server.serve_forever()
    return Report([], {})
