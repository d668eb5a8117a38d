"""The manifest and icons, and the way in for an icon that has no cookies."""

import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image


def linked(page, relation):
    return re.search(rf'<link rel="{relation}" href="([^"]+)"', page.text)[1]


def picture(browser, address):
    reply = browser.get(address)
    assert reply.headers["content-type"] == "image/png"
    return Image.open(BytesIO(reply.content)).convert("RGBA")


def is_opaque(image):
    return image.getchannel("A").getextrema() == (255, 255)


@pytest.mark.parametrize("path", ["/", "/sign-in", "/seat", "/glasses"])
def test_the_manifest_and_icons_of_any_page_need_no_pass(client, owner, path):
    stranger = client()
    for page in (owner.get(path), stranger.get(path)):
        apple = picture(stranger, linked(page, "apple-touch-icon"))
        assert apple.size == (180, 180)
        assert is_opaque(apple)  # An iPhone paints the rest black.
        address = linked(page, "manifest")
        manifest = stranger.get(address).json()
        assert (manifest["start_url"], manifest["display"]) == ("/", "browser")
        assert f'name="theme-color" content="{manifest["theme_color"]}"' in page.text
        for icon in manifest["icons"]:
            image = picture(stranger, urljoin(address, icon["src"]))
            assert icon["sizes"] == f"{image.width}x{image.height}"
            assert is_opaque(image) == (icon["purpose"] == "maskable")


@pytest.mark.parametrize(
    ("pasted", "target"),
    [
        (" http://127.0.0.1:8417/?token=a-B_1\n", "/?token=a-B_1"),
        ("Join: http://old.example/?token=a#/match/3/join now", "/?token=a#/match/3/join"),
        ("http://127.0.0.1/seat?token=a", "/seat?token=a"),
        ("//other.example//?token=a", "/?token=a"),
    ],
)
def test_a_pasted_link_leads_only_to_this_server(client, pasted, target):
    assert client().post("/sign-in", data={"link": pasted}).headers["location"] == target


@pytest.mark.parametrize("pasted", ["http://127.0.0.1:8417/", "<b>", "/?token=", "http://["])
def test_what_is_not_a_link_is_asked_for_again(client, pasted):
    reply = client().post("/sign-in", data={"link": pasted})
    assert reply.status_code == 400
    assert "not a whole link" in reply.text
    assert '<details class="no-card" open>' in reply.text
