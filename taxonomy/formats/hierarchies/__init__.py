"""Formats that hold a hierarchy."""
