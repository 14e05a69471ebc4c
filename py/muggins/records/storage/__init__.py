"""How documents are kept in the browser's storage, whatever they hold."""
