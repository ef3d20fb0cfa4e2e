import gc
import weakref

from collocant.parsing.collector import collect_everything, collector_paused


def test_the_pause_outlasts_a_library_that_enables_the_collector():
    before = gc.get_threshold()
    with collector_paused():
        with collector_paused():
            gc.enable()
        collections = gc.get_stats()
        _young = [[] for _ in range(50_000)]
        assert gc.get_stats() == collections
    assert gc.get_threshold() == before


def test_a_frozen_cycle_can_still_be_collected():
    def cycle():
        pass

    cycle.itself = cycle
    reference = weakref.ref(cycle)
    gc.freeze()
    try:
        del cycle
        gc.collect()
        assert reference()
        collect_everything()
        assert not reference()
        assert gc.get_freeze_count()
    finally:
        gc.unfreeze()
