"""The referee of a match. It knows no screen, profile, storage or device."""
