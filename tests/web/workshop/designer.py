"""One of a visitor's packs, changed through the routes that the editor's script uses."""

import io
import json

from PIL import Image

from kettou.store import packs
from kettou.store.pack_sources import pack_source
from kettou.web.http.identity import hashed


def png(colour="teal", size=(300, 200)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def stored(server, query, *arguments):
    return server.call(server.rooms.services.database.run(query, *arguments))


def packs_of(server, client):
    return stored(server, packs.of_player, hashed(client.token))


class OwnPack:
    def __init__(self, server, game="endriver", base="", client=None):
        self.server, self.client = server, client or server.client()
        self.address = self.client.post("/packs/mine", data={"game": game, "pack": base}).headers["location"]
        self.id = self.address.rpartition("/")[2]

    def versions(self):
        return stored(self.server, packs.history, hashed(self.client.token), self.id)

    def fields(self):
        return json.loads(stored(self.server, pack_source, self.versions()[0].digest))

    def post(self, action, **form):
        return self.client.post(f"{self.address}/{action}", data=form)

    def send(self, action, typed, section="cards", opened=None, replaces=False, **subject):
        texts = {name: text if isinstance(text, list) else [str(text)] for name, text in typed.items()}
        form = {"subject": {"section": section, **subject}, "typed": texts, "replaces": replaces}
        opened = opened or self.versions()[0].number
        address, headers = f"{self.address}/{action}", {"accept": "application/json"}
        return self.client.post(address, json={**form, "opened": opened}, headers=headers).json()

    def check(self, typed, **form):
        return self.send("check", typed, **form)

    def save(self, typed, **form):
        answer = self.send("save", typed, **form)
        assert "id" in answer, answer
        return answer["id"]
