"""The Lightning task, its data and its recipes."""
