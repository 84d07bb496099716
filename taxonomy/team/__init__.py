"""Working as a team with no server: shares out, decisions back, agreement, and settling."""
