"""The work itself, without any widget."""
