"""The assistant. docs/models.md describes its three stages."""
