"""PubMed and NLM. Nothing here runs unless asked; it sends only queries, ids and citations."""
