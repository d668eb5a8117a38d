"""The linters of `make lint-js` each refuse a planted use of what Safari 15.0 lacks."""

import json
import subprocess

import pytest

from tests.support.shared import ROOT

pytestmark = pytest.mark.slow

TOOLS = ROOT / "tools/js"
SCRIPT_FAULTS = [
    "export class A { static { } }",
    "export const behind = /(?<=a)b/;",
    'export const built = new RegExp("(?<!a)b");',
    "export const sets = /[a--b]/v;",
    "await 1;",
    "[1].findLast(Boolean);",
    "[1].toSorted();",
    '"text".at(-1);',
    'Object.hasOwn({}, "a");',
    "Promise.withResolvers();",
    "structuredClone({});",
    "crypto.randomUUID();",
    "AbortSignal.any([]);",
    "new AbortController().signal.throwIfAborted();",
    "export const { reason } = new AbortController().signal;",
    'document.createElement("dialog").showModal();',
    'document.querySelector("p")?.checkVisibility();',
    'h("search.wide");',
]
SCRIPT_ALLOWED = "export class B { #a = [1].at(-1); #b() { document.body.replaceChildren(); } }"
STYLE_FAULTS = [
    "a:has(b) { top: 0; }",
    "a { height: 100dvh; }",
    "a { --cell: calc(100cqw / 4); }",
    "a { container-type: inline-size; }",
    "@container (min-width: 1px) { a { top: 0; } }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { & b { top: 0; } }",
    "@layer base { a { top: 0; } }",
    "a { grid-template-columns: subgrid; }",
    "a { display: flex; align-items: end; }",
    "a { overflow-wrap: anywhere; }",
    'a::after { content: "a" / ""; }',
    "@media (width > 1px) { a { top: 0; } }",
    "@media not (pointer: fine) { a { top: 0; } }",
]
STYLE_ALLOWED = "a { aspect-ratio: 1; inset: 0; }"


def lint(linter, name, lines):
    """What it says of these lines, as if they were a file of that name."""
    program = TOOLS / "node_modules/.bin" / linter
    if not program.exists():
        pytest.skip(f"{linter} is not installed: `make lint-js` does that")
    options = ["--stdin", "--stdin-filename", name, "--config", TOOLS / f"{linter}.config.js"]
    as_json = ["--format" if linter == "eslint" else "--formatter", "json"]
    done = subprocess.run(
        [program, *options, *as_json],
        input="\n".join(lines),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode != 0
    [report] = json.loads(done.stdout or done.stderr)
    faults = report.get("messages") or report["warnings"]
    return [lines[number - 1] for number in sorted({fault["line"] for fault in faults})]


def test_newer_syntax_built_ins_and_dom_apis_are_refused():
    lines = [*SCRIPT_FAULTS, SCRIPT_ALLOWED]
    assert lint("eslint", "wordstats/web/static/js/planted.js", lines) == SCRIPT_FAULTS


def test_the_script_for_old_browsers_keeps_to_old_syntax():
    lines = ["var old = 1;", "var arrow = () => 1;"]
    assert lint("eslint", "wordstats/web/static/js/start.js", lines) == lines[1:]


def test_newer_css_is_refused():
    lines = [*STYLE_FAULTS, STYLE_ALLOWED]
    assert lint("stylelint", "wordstats/web/static/css/planted.css", lines) == STYLE_FAULTS


def test_newer_css_is_refused_in_a_printed_pages_template():
    faults = [STYLE_FAULTS[0], '<p style="height: 1svh">']
    lines = ["<style>", '{% include "sheets.css" %}', faults[0], "</style>", faults[1]]
    assert lint("stylelint", "wordstats/paper/templates/planted.html", lines) == faults
