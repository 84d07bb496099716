"""Parts of screens that several share, and that follow the open project."""
