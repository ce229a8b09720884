"""Self-contained HTML pages about counts and changes. They load no file and run no script."""
