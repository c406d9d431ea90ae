"""The public calls: arguments in, the pipeline run, a value out."""
