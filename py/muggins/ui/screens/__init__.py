"""One module for each screen, imported when it is first opened."""
