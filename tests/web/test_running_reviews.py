import asyncio

from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.running_reviews import RunningReviews


async def test_one_visitors_limit_does_not_refuse_those_who_wait_for_the_same_review():
    reviews, begun = RunningReviews(), []

    async def refused(_):
        await asyncio.sleep(0)
        raise Refusal("too_many", msg("There is no such page"))

    async def allowed(_):
        begun.append(True)
        await asyncio.sleep(0)
        return {"chances": []}

    asked = (reviews.result("id", 0, work) for work in (refused, allowed, allowed))
    first, *others = await asyncio.gather(*asked, return_exceptions=True)
    assert (first.code, others, begun) == ("too_many", [{"chances": []}] * 2, [True])
