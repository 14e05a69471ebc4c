"""The page as plain Python. Only `browser` touches the browser."""
