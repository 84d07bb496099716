"""The window and the command line. Both call the same operations in `taxonomy`."""
