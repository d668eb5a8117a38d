"""The schema has every route and key, and the pages' types are made from it."""

import shutil
from typing import Any

import pytest

from tools import api_types

TYPED = {"$ref", "anyOf", "type"}


@pytest.fixture(scope="module")
def schema():
    return api_types.openapi_schema()


def untyped(schema, where):
    """The places in it that could hold anything."""
    values = schema.get("additionalProperties")
    parts = {
        **schema.get("properties", {}),
        **dict(enumerate(schema.get("anyOf", schema.get("prefixItems", [])))),
        **({"items": schema["items"]} if "items" in schema else {}),
        **({"values": values} if isinstance(values, dict) else {}),
    }
    is_empty = schema.get("type") in ("object", "array") and not parts
    if not TYPED & schema.keys() or is_empty or values is True:
        yield where
    for name, part in parts.items():
        yield from untyped(part, f"{where}.{name}")


def untyped_in(openapi):
    schemas = dict(openapi["components"]["schemas"])
    for path, operations in openapi["paths"].items():
        for method, operation in operations.items():
            for status, reply in operation["responses"].items():
                for media_type, content in reply.get("content", {}).items():
                    if media_type in ("application/json", "text/event-stream"):
                        schemas[f"{method} {path} {status}"] = content.get("schema", {})
    return [place for name, schema in schemas.items() for place in untyped(schema, name)]


def test_every_reply_and_every_key_has_a_type(schema):
    assert untyped_in(schema) == []


@pytest.mark.parametrize("model", [None, dict[str, Any], list[dict[str, Any]], list[Any]])
def test_a_route_with_no_model_is_found(app, model):
    app.get("/api/new", response_model=model)(lambda: None)
    (place,) = untyped_in(app.openapi())
    assert place.startswith("get /api/new 200")


def test_every_route_of_the_api_describes_its_refusals(schema, owner):
    for path, operations in schema["paths"].items():
        for operation in operations.values() if path.startswith("/api/") else ():
            refusal = operation["responses"]["default"]["content"]["application/json"]
            assert refusal["schema"]["$ref"].endswith("/Refusal"), path
    keys = schema["components"]["schemas"]["Refusal"]["properties"].keys()
    assert owner.get("/api/games/9").json().keys() == keys
    assert owner.get("/api/games/nine").json().keys() == keys


def test_only_replies_that_are_meant_to_have_a_token_or_an_email(schema):
    private = {
        name
        for name, model in schema["components"]["schemas"].items()
        if {"token", "email"} & model.get("properties", {}).keys()
    }
    bodies = {"NewPlayer", "PlayerChange"}
    assert private - bodies == {"PlayerView", "SentRequestWithToken", "UrlWithToken"}


def test_a_named_tuple_is_an_object_but_a_row_of_a_table_is_an_array(owner):
    game = owner.post("/api/games", json={"board": "pers/latg/sine/ters"}).json()
    assert game["rank"]["line"].endswith(game["rank"]["next_name"])
    owner.post("/api/games/1/words", json={"word": "plaster"})
    view = owner.get("/api/stats/words").json()
    assert view["sections"][0]["rows"] == [["plaster", 1]]
    assert view["data"] == [{"word": "plaster", "times": 1}]


@pytest.mark.slow
@pytest.mark.skipif(
    not (shutil.which("node") and (api_types.JS_TOOLS / "node_modules").exists()),
    reason="needs Node, and the packages that make lint-js installs",
)
def test_stale_types_are_reported_and_can_be_renewed(tmp_path, monkeypatch):
    types = tmp_path / "api-types.d.ts"
    types.write_text("declare namespace Api {}\n", encoding="utf-8")
    monkeypatch.setattr(api_types, "TYPES", types)
    with pytest.raises(SystemExit, match="does not match"):
        api_types.main(["--check"])
    api_types.main([])
    api_types.main(["--check"])
    assert '"/games/{integer}/words": { reply: WordReply; body: NewWord }' in types.read_text()
