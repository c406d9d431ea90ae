"""What sets of rows are: their traits, their names, and whether they may be artefacts."""
