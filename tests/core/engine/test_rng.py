from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from kettou.core.engine.rng import Rng, seeded


def words(rng, count=4):
    return [rng.word() for _ in range(count)]


def sfc32(a, b, c, counter):
    """The generator as its author defines it, with a true rotation and arithmetic modulo 2**32."""
    while True:
        result = (a + b + counter) % 2**32
        a, b, c, counter = b ^ (b >> 9), c * 9 % 2**32, ((c << 21 | c >> 11) + result) % 2**32, counter + 1
        yield result


@given(st.tuples(*[st.integers(0, 2**32 - 1)] * 4))
def test_it_is_sfc32(state):
    reference = sfc32(*state)
    assert words(Rng(*state), 20) == [next(reference) for _ in range(20)]


def test_a_seed_gives_the_same_numbers_in_every_release():
    assert words(seeded(7), 3) == [3156893971, 2628410089, 1406457153]


def test_every_bit_of_a_seed_counts_and_so_does_its_sign():
    seeds = [0, *(sign * 2**bit for bit in range(200) for sign in (1, -1))]
    assert len({tuple(words(seeded(seed))) for seed in seeds}) == len(seeds)


def test_a_clone_has_the_same_future_and_a_fork_another():
    rng = seeded(1)
    fork = rng.fork()
    clone = rng.clone()
    assert words(rng) == words(clone) != words(fork)


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng, orders = seeded(2), Counter()
    for _ in range(6000):
        cards = [1, 2, 3]
        rng.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_draws_cover_their_range_and_stay_in_it():
    rng = seeded(3)
    assert {rng.below(5) for _ in range(200)} == {0, 1, 2, 3, 4}
    assert {int(rng.fraction() * 4) for _ in range(200)} == {0, 1, 2, 3}
    assert {rng.choice(["a", "b"]) for _ in range(50)} == {"a", "b"}


def test_taking_removes_what_it_gives():
    rng, cards = seeded(4), list(range(10))
    assert sorted(rng.take(cards) for _ in range(10)) == list(range(10))
    assert cards == []
