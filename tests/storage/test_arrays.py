import os

import numpy as np
import psutil
import pytest

from collocant.storage import arrays


@pytest.fixture
def path(tmp_path):
    arrays.save(tmp_path / "numbers", {"unit": "words"}, {"counts": np.arange(5)})
    return tmp_path / "numbers"


def test_arrays_come_back_and_cannot_be_changed(path):
    header, loaded = arrays.load(path)
    assert (header, loaded["counts"].tolist()) == ({"unit": "words"}, [0, 1, 2, 3, 4])
    with pytest.raises(ValueError, match="read-only"):
        loaded["counts"][0] = 1


@pytest.mark.skipif(os.name != "posix", reason="Windows has no small limit on open files.")
def test_mapped_files_take_no_descriptors_and_outlive_their_names(path):
    before = psutil.Process().num_fds()
    tails = [arrays.load(path)[1]["counts"][3:] for _ in range(2000)]
    assert psutil.Process().num_fds() < before + 10
    path.unlink()
    assert {tail.sum() for tail in tails} == {7}
