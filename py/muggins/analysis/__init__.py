"""What is likely, and what is best."""
