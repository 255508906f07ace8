"""What build.py does. None of this is installed with the package."""
