"""Self-contained HTML pages. They hold no script and fetch nothing."""
