"""Geometry: relations, viewpoints and free spots."""
