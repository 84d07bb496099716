"""How far each model can be trusted on a project's own labels. Always out of sample."""
