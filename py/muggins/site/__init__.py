"""Builds and serves the static site. This package is not shipped to the browser."""


class BuildError(Exception):
    """The site cannot be built or served here. The message says what to do."""
