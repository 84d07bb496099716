"""The project file: schema, operations and undo. The only place with SQL."""
