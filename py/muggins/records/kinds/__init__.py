"""Each kind of document: its fields, and how two copies of it compare."""
