import pytest

from skillgauge.system.files import write_atomically


def test_a_failed_write_names_the_file_and_leaves_no_draft(tmp_path):
    target = tmp_path / "folder" / "report.md"
    target.mkdir(parents=True)

    with pytest.raises(OSError) as caught:
        write_atomically(target, b"x")

    assert caught.value.filename == str(target)
    assert ".tmp" not in str(caught.value)
    assert list(target.parent.iterdir()) == [target]
