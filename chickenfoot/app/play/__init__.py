"""The play screen: a driver runs the turns, a presenter tells them, and views draw a Scene."""
