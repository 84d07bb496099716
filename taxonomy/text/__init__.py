"""Text as the engine reads it: words, mentions, exclusions, passages and markup."""
