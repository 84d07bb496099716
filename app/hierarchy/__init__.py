"""The screen on which an editor builds a hierarchy."""
