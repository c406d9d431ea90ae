import numpy as np
import pytest

import veridim


@pytest.fixture(scope="session")
def evaluated():
    """A real evaluation, with every diagnostic."""
    data = np.random.default_rng(0).normal(size=(150, 4)) * [3, 2, 1, 1]
    measures = ["neighbor_recall", "rnx_auc", "mutual_information", "entropy", "rank_information"]
    embeddings = {"wide": data[:, :2], "narrow": data[:, 2:]}
    return veridim.evaluate(data, embeddings, measures=[*measures, "stress", "persistence"], k=8)


@pytest.fixture
def show(new_page, tmp_path):
    """Writes a result's report and opens it. The page must ask for nothing else, and log no error."""
    complaints = []

    def open_report(result, *, space=None, **options):
        address = result.to_html(tmp_path / "report.html", space=space).as_uri()
        page = new_page(**options)
        page.on(
            "request", lambda request: request.url.split("#")[0] != address and complaints.append(request.url)
        )
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.goto(address)
        return page

    yield open_report
    assert not complaints
