"""Browsers and their tabs, as the API sees them: a jar of cookies, and the player a tab shows."""

from urllib.parse import parse_qs, urlsplit

from starlette.testclient import TestClient


class Device(TestClient):
    def __init__(self, app, base_url="http://127.0.0.1:8417"):
        super().__init__(app, base_url, follow_redirects=False)

    def open(self, link):
        """The query that the page is opened with, or the reply if it is not."""
        reply = self.get(link if "token=" in link else f"/?token={link}")
        if reply.status_code != 303:
            return reply
        return {k: v[0] for k, v in parse_qs(urlsplit(reply.headers["location"]).query).items()}

    def tab(self, player_id=None):
        return Tab(self, player_id or self.get("/api/me").json()["player_id"])

    def join(self, link, name):
        self.open(link)
        reply = self.post("/api/players", json={"name": name})
        assert reply.status_code == 201, reply.text
        return self.tab(reply.json()["id"])


class Tab:
    def __init__(self, device, player_id):
        self.device, self.id = device, player_id

    def request(self, method, path, **body):
        headers = {"x-wordstats-player": str(self.id)}
        json = None if method in ("GET", "DELETE") else body
        return self.device.request(method, f"/api/{path}", json=json, headers=headers)

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **body):
        return self.request("POST", path, **body)


def unfinished_games(client):
    """The id of the word game that the menu offers to resume, if there is one."""
    items = [item for group in client.get("/api/menu").json() for item in group["items"]]
    return [item["request"]["game_id"] for item in items if item["opens"] == "unfinished"]
