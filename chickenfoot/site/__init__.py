"""Builds the page and serves it. None of this is shipped to the page."""
