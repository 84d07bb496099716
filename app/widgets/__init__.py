"""Widgets that screens share. They show what they are given, and hold no project."""
