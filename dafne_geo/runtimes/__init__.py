"""Pixels in, candidate boxes out."""
