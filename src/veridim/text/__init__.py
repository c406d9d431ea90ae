"""Text that every part shares: pieces of English, and the grammar of names. Findings are in `wording/`."""
