"""The stats screen and backups."""
