"""The models: a snapshot in, scores out."""
