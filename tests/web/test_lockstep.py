"""Jobs that are due together take each step together, and otherwise have nothing to do with one another."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from kettou.web.http.identity import Caller
from kettou.web.http.pacing import Pacer
from kettou.web.lockstep import MOST_TOGETHER, Lockstep, all_at_once
from kettou.web.settings import Rate

ANN, BO = Caller("ann", "here"), Caller("bo", "there")


@pytest.fixture
def pacer():
    return Pacer(Rate(1, 1), Rate(1, 1))


def counting(name, steps, taken):
    for step in range(steps):
        taken.append(f"{name}{step}")
        yield
    return name


def doing(work):
    yield
    return work()


def someone(name):
    return Caller(str(name), "here")


async def test_jobs_of_a_kind_take_each_step_together(pacer):
    lockstep, taken = Lockstep(pacer), []
    jobs = [("a", 3, "draw"), ("x", 2, "play"), ("b", 2, "draw")]
    outcomes = [lockstep.run(counting(name, steps, taken), kind, someone(name)) for name, steps, kind in jobs]
    assert await asyncio.gather(*outcomes) == ["a", "x", "b"]
    assert taken == ["a0", "b0", "a1", "b1", "a2", "x0", "x1"]


async def test_a_crowd_goes_in_groups(pacer):
    lockstep, taken = Lockstep(pacer), []
    crowd = map(someone, range(MOST_TOGETHER + 1))
    await asyncio.gather(*[lockstep.run(counting("", 2, taken), "draw", caller) for caller in crowd])
    assert taken == ["0"] * MOST_TOGETHER + ["1"] * MOST_TOGETHER + ["0", "1"]


async def test_a_job_that_fails_or_is_given_up_spares_the_others(pacer):
    lockstep, taken = Lockstep(pacer), []
    jobs = [doing(lambda: 1 / 0), counting("unwanted", 1, taken), counting("a", 2, taken)]
    failing, unwanted, sound = (asyncio.create_task(lockstep.run(job, "draw", someone(job))) for job in jobs)
    await asyncio.sleep(0)
    unwanted.cancel()
    assert await asyncio.wait_for(sound, 5) == "a"
    assert taken == ["a0", "a1"]
    with pytest.raises(ZeroDivisionError):
        await failing


async def test_a_group_shares_its_time_and_has_one_job_of_each_caller(pacer, monkeypatch):
    """A second job is done at once, in time that `Pacer.run` counts."""
    lockstep, clock, charges = Lockstep(pacer), SimpleNamespace(seconds=0.0), []

    def work():
        clock.seconds += 0.25

    monkeypatch.setattr(time, "thread_time", lambda: clock.seconds)
    monkeypatch.setattr(pacer, "charge", lambda *each: charges.append(each))
    for _ in range(2):
        await asyncio.gather(*[lockstep.run(doing(work), "play", caller) for caller in (ANN, ANN, BO)])
    assert (charges, clock.seconds) == (2 * [(ANN, 250), (BO, 250)], 1.5)


def test_a_job_can_be_done_alone():
    taken = []
    assert (all_at_once(counting("a", 2, taken)), taken) == ("a", ["a0", "a1"])
