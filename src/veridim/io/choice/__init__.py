"""The one step that chooses what embeddings are scored against."""
