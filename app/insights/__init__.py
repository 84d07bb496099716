"""The screen that shows how far to trust each model."""
