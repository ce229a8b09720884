"""Quadrilaterals on NumPy arrays.

A batch of quadrilaterals is a float array of shape (N, 4, 2): four (x, y) corners in ring order.
In pixel coordinates y runs down, and (0, 0) is the outer corner of the first pixel.
"""
