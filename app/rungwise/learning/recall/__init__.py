"""Recall cards and their schedule."""
