"""The arena and the training of Expert. Not shipped to the page."""
