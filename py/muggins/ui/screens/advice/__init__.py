"""The Advice tab: what to throw, and then what to lay."""
