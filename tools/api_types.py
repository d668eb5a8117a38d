"""Writes the pages' types for the API, from the server's OpenAPI schema. It needs `make lint-js`
to have installed its Node packages.

    python -m tools.api_types [--check]
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordstats.household.household import Household
from wordstats.web.app import create_app

JS_TOOLS = Path(__file__).parent / "js"
TYPES = JS_TOOLS / "api-types.d.ts"
_TABLES = {"get": "Gets", "post": "Posts", "put": "Puts", "patch": "Patches", "delete": "Deletes"}

Schema = dict[str, Any]


def openapi_schema() -> Schema:
    with TemporaryDirectory() as folder, Household.open(Path(folder, "empty.db")) as household:
        return create_app(household).openapi()


def route_tables(openapi: Schema) -> Schema:
    """For each method, the `body` and `reply` of each path, such as "/games/{integer}"."""
    tables: dict[str, Schema] = {method: {} for method in _TABLES}
    for path, operations in openapi["paths"].items():
        for method, operation in operations.items():
            if path.startswith("/api/") and (route := _route(operation)):
                tables[method][_typed_path(path.removeprefix("/api"), operation)] = route
    return {_TABLES[method]: _object(routes) for method, routes in tables.items()}


def _route(operation: Schema) -> Schema | None:
    """None if its reply is not JSON."""
    success = next(reply for status, reply in operation["responses"].items() if status[0] == "2")
    reply = _json_in(success) if "content" in success else {"type": "null"}
    body = _json_in(operation.get("requestBody", {}))
    return reply and _object({"reply": reply, "body": body} if body else {"reply": reply})


def _json_in(message: Schema) -> Schema | None:
    schema: Schema | None = message.get("content", {}).get("application/json", {}).get("schema")
    return schema


def _typed_path(path: str, operation: Schema) -> str:
    types = {each["name"]: each["schema"].get("type") for each in operation.get("parameters", [])}
    return re.sub(r"(?<={)\w+", lambda name: types[name[0]], path)


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def typescript(openapi: Schema) -> str:
    schemas = openapi["components"]["schemas"] | route_tables(openapi)
    command = ["node", str(JS_TOOLS / "api-types.js")]
    done = subprocess.run(command, input=json.dumps(schemas).encode(), stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit("The types could not be made. Run `make lint-js` to install what that needs.")
    return done.stdout.decode()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say whether they are stale")
    check = parser.parse_args(arguments).check
    fresh = typescript(openapi_schema())
    if not check:
        TYPES.write_text(fresh, encoding="utf-8", newline="\n")
    elif not TYPES.exists() or TYPES.read_text(encoding="utf-8") != fresh:
        sys.exit(f"{TYPES.name} does not match the server's API. Run `python -m tools.api_types`.")


if __name__ == "__main__":
    main()
