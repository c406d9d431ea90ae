"""Naming rows, matching them between tables, and dropping those that lack a value."""
