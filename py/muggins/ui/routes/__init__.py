"""Where a link leads, and how it is written, sealed and read."""
