"""Fit the starter weights on indexed records."""
