"""Every request goes to the studio that the test started. A foreign host or origin is only a header."""

import json
import socket

import pytest

from filippine.cli import studio as command
from filippine.studio.guards import MAX_CALL_MB, MAX_UPLOAD_MB
from tests.studio.support import GARDEN_TEXT

PATHS = [("GET", ""), ("GET", "studio/browser/main.js"), ("POST", "call/folder"), ("POST", "upload?name=a")]


@pytest.fixture
def private(studio):
    """A file beside the studio's folder."""
    path = studio.folder.parent / "private.txt"
    path.write_text(GARDEN_TEXT, encoding="utf-8")
    yield path
    assert path.read_text(encoding="utf-8") == GARDEN_TEXT
    assert sorted(each.name for each in path.parent.iterdir()) == ["private.txt", "puzzles"]


def test_it_listens_on_loopback_with_a_new_token_and_ctrl_c_ends_it(studio, own_studio):
    assert own_studio.address.startswith("http://127.0.0.1:")
    assert len(own_studio.path) > 30
    assert own_studio.path != studio.path
    assert own_studio.request("GET", own_studio.path).status == 200
    assert own_studio.stop() == 0


@pytest.mark.parametrize(("method", "path"), PATHS)
def test_only_its_own_page_is_answered(studio, method, path):
    own = f"127.0.0.1:{studio.port}"
    refused = [
        studio.request(method, f"/{path}", "{}"),
        studio.request(method, f"{studio.path[:-2]}/{path}", "{}"),
        studio.request(method, f"/%C3%A9/{path}", "{}"),
        studio.request(method, studio.path + path, "{}", Host=f"example.test:{studio.port}"),
        studio.request(method, studio.path + path, "{}", Host="127.0.0.1"),
        studio.request(method, studio.path + path, "{}", Origin="http://example.test"),
        studio.request(method, studio.path + path, "{}", Origin="http://127.0.0.1:1"),
        studio.request(method, studio.path + path, "{}", Origin="null"),
    ]
    assert {reply.status for reply in refused} == {403}
    assert studio.names == ["clues.csv"]
    assert studio.request(method, studio.path + path, "{}", Origin=f"http://{own}").status == 200
    assert studio.request(method, studio.path + path, "{}", Host=f"localhost:{studio.port}").status == 200


def test_the_policy_allows_nothing_inline_and_sandboxes_what_is_exported(studio):
    policy = studio.request("GET", studio.path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    page = studio.call("export", text=GARDEN_TEXT, format="html")["path"]
    policy = studio.request("GET", studio.path + page).headers["content-security-policy"]
    assert policy.startswith("sandbox ")
    assert "allow-same-origin" not in policy


@pytest.mark.parametrize(
    "name", ["../private.txt", "..\\private.txt", "link.txt", "ABSOLUTE", ".filippine", "a\0"]
)
def test_a_request_names_only_files_inside_the_folder(studio, private, name):
    (studio.folder / "link.txt").symlink_to(private)
    name = str(private) if name == "ABSOLUTE" else name
    replies = [
        studio.attempt("open_puzzle", name=name),
        studio.attempt("revision", name=name),
        studio.attempt("save", name=name, text="...", force=True),
        studio.attempt("delete", name=name),
        studio.attempt("rename", name=name, wish="mine"),
        studio.attempt("list_table", list={"name": name}),
        studio.attempt("secrets", lists=[{"name": name}]),
        studio.attempt("export", text="...", format="pdf", others=[name]),
    ]
    for reply in replies:
        assert "not the name of a file in the studio's folder" in reply.message
    assert studio.attempt("restore", key=f"../../{name}").status == 422
    assert studio.call("folder")["puzzles"] == []


def test_a_wished_name_stays_inside_and_replaces_nothing(studio, private):
    (studio.folder / "link.txt").symlink_to(private)
    names = [
        studio.call("save", wish=wish, text="...")["name"]
        for wish in ["../private.txt", "link.txt", "", "nul"]
    ]
    names.append(studio.request("POST", f"{studio.path}upload?name=clues.csv", "cat").json["name"])
    assert names == ["private.txt", "link-2.txt", "file", "nul-2", "clues-2.csv"]


def test_text_is_never_taken_for_a_path(studio, private):
    assert studio.call("read", text=str(private))["puzzle"] is None
    pasted = studio.call("list_table", list={"name": "pasted", "text": str(private), "format": "plain"})
    assert [cells for *_, cells in pasted["rows"]] == [[str(private)]]
    assert studio.attempt("list_table", list={"name": "-"}).message.startswith("-: cannot read")
    assert studio.request("GET", f"{studio.path}studio/browser/../app.py").status == 404


@pytest.mark.parametrize(
    ("path", "megabytes"),
    [("upload?name=a", MAX_UPLOAD_MB), ("scan", MAX_UPLOAD_MB), ("call/save", MAX_CALL_MB)],
)
def test_a_body_has_a_stated_limit(studio, path, megabytes):
    reply = studio.request("POST", studio.path + path, **{"Content-Length": str(megabytes * 10**6 + 1)})
    assert (reply.status, reply.message) == (
        413,
        f"this is more than the studio's limit of {megabytes} MB",
    )


def test_a_body_without_a_length_is_counted(studio):
    pieces = iter([b" " * 10**6] * MAX_CALL_MB + [b"{}"])
    assert studio.request("POST", f"{studio.path}call/folder", pieces).status == 413


@pytest.mark.parametrize(
    "body", ["", "[]", "{", json.dumps({"text": 1}), json.dumps({"text": "...", "lists": [1]})]
)
def test_a_malformed_call_gets_its_cause(studio, body):
    reply = studio.request("POST", f"{studio.path}call/alternatives", body)
    assert (reply.status, reply.json["kind"]) == (422, "input")


def test_a_busy_port_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, out, err = run("studio", "--port", port, "--no-browser")
    assert (status, out) == (2, "")
    assert f"cannot listen on port {port}: another program is using it" in err


def test_a_missing_extra_gets_a_clear_message(run, monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    status, _, err = run("studio")
    assert status == 2
    assert "needs the extra filippine[studio]" in err
