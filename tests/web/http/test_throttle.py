"""A throttle remembers only so many clients."""

from kettou.web.http.throttle import MAX_CLIENTS, Throttle
from kettou.web.settings import Rate


def test_a_crowd_does_not_make_it_forget_who_is_overdrawn():
    throttle = Throttle(Rate(per_second=0.001, burst=2))
    throttle.charge("greedy", 3)
    for client in range(2 * MAX_CLIENTS):
        throttle.charge(client, 2)
    assert throttle.seconds_until("greedy", 0) > 0
    assert 0 < sum(throttle.seconds_until(client, 1) > 0 for client in range(2 * MAX_CLIENTS)) < MAX_CLIENTS
