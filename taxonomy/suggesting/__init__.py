"""From a project to a snapshot, and from a model to cached scores."""
