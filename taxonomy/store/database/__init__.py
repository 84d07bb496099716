"""The SQLite file itself: connection, schema, migrations, undo and backups."""
