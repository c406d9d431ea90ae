"""Rieck and Leitte, figure 7: concrete mixtures."""

import experiment

# SPE is also stopped early, to see whether that would explain its poor showing in the paper.
METHODS = "tsne,mds,random,spe,spe:steps=10"
CLAIMS = [("tsne", "mds"), ("mds", "random"), ("mds", "spe"), ("tsne", "spe")]


def main(arguments=None):
    options = experiment.parser(__doc__, data="the folder that holds concrete.csv").parse_args(arguments)
    # The paper does not say whether it scaled the columns, so both are run.
    for title, scale in [("As given", "none"), ("Standardised", "standard")]:
        results = [
            experiment.compare(
                options, options.data / "concrete.csv", METHODS, seed=seed, labels="strength", scale=scale
            )
            for seed in range(options.seeds)
        ]
        experiment.print_persistence(title, results, CLAIMS)
    experiment.save(results[0].plot_quality("persistence", color="strength").figure, options, "concrete")


if __name__ == "__main__":
    main()
