"""Outlines, boxes, motion and occupancy grids."""
