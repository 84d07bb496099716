"""The engine: concepts, guidelines, decisions, files and models. It never imports Qt."""
