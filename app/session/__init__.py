"""The open project, its jobs and training, the actions and the preferences."""
