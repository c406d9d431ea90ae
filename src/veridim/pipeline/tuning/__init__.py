"""Tuning one method: the trials, the search over them, and the advice that comes of it."""
