"""The play screen's elements. They are given a Scene, and can reach no hidden tile."""
