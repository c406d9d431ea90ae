"""From inputs to a `Result`: scores, chance, verdict and diagnosis. Each stage returns a value."""
