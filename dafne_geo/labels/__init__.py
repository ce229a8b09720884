"""Readers of labelled imagery. None of them needs torch."""
