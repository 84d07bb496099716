"""The assistant. docs/models.md describes its four stages."""
