"""Spreadsheets, read and written, and the table of labels."""
