"""A lead's screen: shares out and back, agreement, and settling."""
