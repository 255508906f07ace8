"""Chicken Foot."""
