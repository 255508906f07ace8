"""Settings and help, which open over any screen."""
