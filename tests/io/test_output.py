import pytest

from veridim import InputError
from veridim.runtime.output import atomic_output, check_output


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")

    def write_half():
        with atomic_output(path) as temporary:
            temporary.write_text("half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_half()
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_private_file_stays_private(tmp_path):
    path = tmp_path / "out.txt"
    path.touch(0o600)
    with atomic_output(path) as temporary:
        temporary.write_text("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_an_input_is_safe_under_any_name(tmp_path):
    data = tmp_path / "data.csv"
    data.touch()
    (tmp_path / "soft.csv").symlink_to(data)
    (tmp_path / "hard.csv").hardlink_to(data)
    for name in ("data.csv", "soft.csv", "hard.csv", f"../{tmp_path.name}/data.csv"):
        with pytest.raises(InputError, match="one of the inputs"):
            check_output(tmp_path / name, inputs=[data])


def test_places_that_cannot_be_written(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        check_output(tmp_path / "absent" / "out.csv")
    with pytest.raises(InputError, match="not a file"):
        check_output(tmp_path)
