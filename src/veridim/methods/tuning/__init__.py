"""Searching the settings of one method: where to look, where to look next, and how to say what was found."""
