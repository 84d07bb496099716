"""Building and reshaping a hierarchy without harming its labels."""
