import pickle

import numpy as np
import pytest
from torch.utils.data import DataLoader

from dafne_geo.datasets.cache import SceneCache
from dafne_geo.training.data import FORKS_WORKERS


def filled(value):
    return lambda _: np.full((4, 5, 3), value, np.uint8)


def test_the_smallest_scenes_are_kept_and_a_copy_starts_empty():
    cache = SceneCache([(40, 50), (4, 5), (4, 5)], 1000)
    assert [cache.has_room_for(number) for number in range(3)] == [False, True, True]
    values = [cache.get(number, filled(value)).mean() for number, value in ((1, 7), (2, 8), (1, 9))]
    assert values == [7, 8, 7]
    assert pickle.loads(pickle.dumps(cache)).get(1, filled(9)).mean() == 9


@pytest.mark.skipif(not FORKS_WORKERS, reason="reading processes are not forked here")
def test_what_a_forked_process_decodes_is_there_for_the_others():
    cache = SceneCache([(4, 5)], 1000)
    loader = DataLoader(
        [0],
        num_workers=1,
        multiprocessing_context="fork",
        collate_fn=lambda _: cache.get(0, filled(7)).size,
    )
    assert list(loader) == [60]
    assert cache.get(0, filled(9)).mean() == 7
