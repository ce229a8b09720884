"""The Python API: one function for each command, with its options as keyword arguments."""
