"""The version of each kind of document, and how an older one is brought up to date."""
