"""Formats that hold guidelines as records with fields."""
