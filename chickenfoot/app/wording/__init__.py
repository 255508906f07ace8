"""Sentences that several views and announcements share."""
