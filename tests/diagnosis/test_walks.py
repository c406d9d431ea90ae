import numpy as np
from scipy import sparse
from veridim.diagnosis.growth import Sets
from veridim.diagnosis.walks import two_step_walks


def graph():
    rng = np.random.default_rng(0)
    arcs = (rng.random((60, 60)) < 0.05) + np.roll(np.eye(60), 1, axis=1)
    np.fill_diagonal(arcs, 0)
    return (arcs + arcs.T).astype(np.float32), rng.choice([0, 1, 3, 4], 60)


def test_walks_are_two_steps_of_the_transition_matrix():
    links, of_node = graph()
    expected = np.linalg.matrix_power(links / links.sum(axis=1)[:, None], 2) @ np.eye(6)[of_node]
    found = np.zeros((60, 6))
    for number, (nodes, shares) in enumerate(two_step_walks(sparse.csr_array(links), of_node, 6)):
        assert len(set(nodes)) == len(nodes)
        found[nodes, number] = shares
    np.testing.assert_allclose(found, expected, rtol=1e-5)


def test_united_sets_add_up_their_links():
    links, of_node = graph()
    expected = np.eye(6)[of_node].T @ links @ np.eye(6)[of_node]
    np.fill_diagonal(expected, 0)
    united = Sets.singles(sparse.csr_array(links), 3).united(of_node, 6).links
    assert united.nnz == np.count_nonzero(expected)
    np.testing.assert_array_equal(united.toarray(), expected)
