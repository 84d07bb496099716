"""The list of guidelines, queries, labelling, and who filed what."""
