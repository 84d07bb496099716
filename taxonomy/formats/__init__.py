"""One module a format: bytes in, records and located problems out."""
