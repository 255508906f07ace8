"""Settings, help and the rules on one page, which open over any screen."""
