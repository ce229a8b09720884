"""A drawn scene to try the program on, since no imagery may ship with it."""
