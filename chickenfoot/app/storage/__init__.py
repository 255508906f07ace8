"""What is kept in the browser, and how it survives damage, other tabs and a full disk."""
