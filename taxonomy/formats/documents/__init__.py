"""Formats that hold one guideline's full text."""
