"""The report as one web page, which has no script and loads nothing."""
