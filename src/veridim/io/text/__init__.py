"""Delimited text: its encoding, its separator, its header and its rows."""
