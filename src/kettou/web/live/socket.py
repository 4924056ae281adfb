"""One WebSocket: it is sent the game whenever that changes, and each of its actions is answered."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from kettou.core.engine.state import Json
from kettou.core.input.files import parse_json
from kettou.core.input.schema import checked
from kettou.core.json_text import json_text
from kettou.core.text import msg
from kettou.web.http.errors import Refusal, as_refusal, described
from kettou.web.http.identity import caller_of, language_of
from kettou.web.live.actions import Action, perform
from kettou.web.live.feed import LONG_LOG, Feed
from kettou.web.live.room import Watcher
from kettou.web.live.rooms import Rooms
from kettou.web.lockstep import Steps, all_at_once

BRIEF_LOG = 12  # in events

Update = Callable[[], Iterable[Json]]  # makes the next message about the game, in parts
Present = Callable[[Feed], Update]


async def serve_socket(socket: WebSocket, game_id: str, present: Present) -> None:
    rooms: Rooms = socket.app.state.rooms
    caller, language = caller_of(socket), language_of(socket)
    sockets = rooms.services.meters.sockets
    await socket.accept()
    try:
        if sockets.is_full(caller.address):
            raise Refusal("too_many", msg("You have {n} games open at once. Close one.", n=sockets.limit))
        with sockets.holding(caller.address):
            feed = Feed(rooms, await rooms.open(game_id, caller), caller, language)
            await _Connection(socket, feed, present).run()
    except WebSocketDisconnect:
        pass
    except Exception as error:
        with suppress(WebSocketDisconnect):
            await _send(socket, json_text({"type": "error", **described(as_refusal(error), language)}))
            await socket.close(1011)


class _Connection:
    def __init__(self, socket: WebSocket, feed: Feed, present: Present) -> None:
        self._socket = socket
        self._feed = feed
        self._present = present
        self._update: Update | None = None
        self._watcher = Watcher(feed.caller.player)
        self._sending = asyncio.Lock()
        self._acting = asyncio.Lock()
        self._in_turn = partial(feed.rooms.services.meters.pacer.run, feed.caller)

    async def run(self) -> None:
        with self._feed.room.watched_by(self._watcher):
            tasks = [asyncio.create_task(self._keep_informed()), asyncio.create_task(self._answer_actions())]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*ended)
            finally:
                async with self._acting:  # an action that is being stored must still be shown to the others
                    for task in tasks:
                        task.cancel()

    async def _keep_informed(self) -> None:
        # Kept by its task, the error would tie the whole page into a cycle, which only the collector could free.
        with suppress(WebSocketDisconnect):
            while True:
                await self._watcher.news.wait()
                if self._watcher.news.is_set():  # or it has gone out already, with an action's answer
                    await self._in_turn(self._send_news)

    async def _send_news(self) -> None:
        """A slow reader gets the latest game, and no queue of earlier ones."""
        async with self._sending:
            if self._watcher.news.is_set():
                self._watcher.news.clear()
                await _send(self._socket, await self._news())

    async def _news(self) -> str:
        feed, steps = self._feed, self._write_news()
        services, live, untold = feed.rooms.services, feed.room.live, feed.untold_events()
        # The first message draws everything, and may have to make its pack's kit and compile its templates.
        if self._update is None or untold > LONG_LOG:
            return await services.threads.run(all_at_once, steps, caller=feed.caller)
        if untold > BRIEF_LOG or live.history.may_loop:
            return all_at_once(steps)
        return await services.lockstep.run(steps, ("news", live.game.id), feed.caller)

    def _write_news(self) -> Steps[str]:
        self._update = self._update or self._present(self._feed)
        message: Json = {"type": "game"}
        for part in self._update():
            message |= part
            yield
        return json_text(message)

    async def _answer_actions(self) -> None:
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            await self._in_turn(partial(self._answer, message.get("text") or ""))

    async def _answer(self, text: str) -> None:
        answer = await self._act(text)
        if self._watcher.news.is_set() or self._sending.locked():
            await self._send_news()  # so that whoever has the answer has its outcome too
        await _send(self._socket, json_text(answer))

    async def _act(self, text: str) -> Json:
        feed, number = self._feed, None
        try:
            fields = parse_json(text, "message")
            number = fields.get("id") if isinstance(fields, dict) and isinstance(fields.get("id"), int) else None
            async with self._acting:
                asked = await perform(feed.rooms, feed.room, feed.caller, checked(Action, fields))
        except Exception as error:
            refusal = described(as_refusal(error), feed.language)
            if refusal["code"] in ("stale", "illegal"):
                self._watcher.news.set()
            return {"type": "refused", "id": number, **refusal}
        return {"type": "done", "id": number, **asked}


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # it has closed meanwhile
        raise WebSocketDisconnect from None
