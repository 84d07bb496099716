"""MeSH: the edition that ships, links to it, and concept search."""
