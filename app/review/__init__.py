"""The two ways to review: by guideline and by concept."""
