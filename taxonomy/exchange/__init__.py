"""Into and out of a project: importing, exporting and PubMed."""
