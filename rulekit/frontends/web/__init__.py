"""The table in the browser. `web/` at the top of the repository holds the source of `static/`."""
