"""The page's end of Python: an event comes in, and a reply goes out."""
