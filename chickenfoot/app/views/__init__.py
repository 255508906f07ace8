"""State drawn as trees of elements. Nothing here changes anything."""
