"""The number of the release. The package's build reads it from here."""

__version__ = "1.3.0"
