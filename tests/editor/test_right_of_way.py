import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulekit.editor.right_of_way import Claim, Dropped, RightOfWay


def test_slow_work_gives_way_begins_again_and_is_dropped_when_no_longer_wanted():
    way, begun, is_stale = RightOfWay(), threading.Semaphore(0), threading.Event()

    def endless(look_up):
        begun.release()
        while not threading.Event().wait(0.001):
            look_up()

    with ThreadPoolExecutor(1) as thread:
        slow = thread.submit(way.do, Claim(0, is_stale.is_set), endless)
        try:
            assert begun.acquire(timeout=10)
            assert way.do(Claim(1), lambda _: "urgent") == "urgent"
            assert begun.acquire(timeout=10)
            with pytest.raises(Dropped):
                way.do(Claim(0, lambda: True), lambda _: "out of time while it waits")
        finally:
            is_stale.set()
        assert isinstance(slow.exception(10), Dropped)
