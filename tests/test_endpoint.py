"""The client of chat endpoints, against a server of our own."""

import time

import pytest
from chat_server import SILENCE, ChatServer
from warpproof.endpoint import KEY_VARIABLE, Endpoint, EndpointError
from warpproof.errors import InputError

KEY = "sk-0123456789abcdef"
QUESTION = [{"role": "user", "content": "?"}]


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, KEY)


def ask(url, seconds=300):
    return Endpoint(url, "small").complete(QUESTION, deadline=time.monotonic() + seconds)


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_the_request(ending):
    with ChatServer(["yes"]) as server:
        assert ask(server.url + ending) == ["yes"]
    assert server.requests == [{"model": "small", "messages": QUESTION}]
    assert (server.paths, server.keys) == (["/v1/chat/completions"], [f"Bearer {KEY}"])


def test_passing_failures_are_tried_again():
    with ChatServer([" \n", 429, 503, f"the key is {KEY}"]) as server:
        assert ask(server.url) == ["the key is [key]"]


@pytest.mark.parametrize(
    ("reply", "message", "requests"),
    [
        (429, "limits the rate", 4),
        (401, f"refused the key in {KEY_VARIABLE}", 1),
        (404, r"status 404: .*no luck with Bearer \[key\]", 1),
        (302, "status 302", 1),
        (b"<html>", "not a chat completion", 1),
    ],
)
def test_a_failure_is_explained_without_the_key(reply, message, requests):
    with ChatServer([reply]) as server, pytest.raises(EndpointError, match=message) as raised:
        ask(f"{server.url}?key={KEY}")
    assert KEY not in str(raised.value)
    assert len(server.requests) == requests


def test_silence_ends_at_the_deadline():
    with ChatServer([SILENCE]) as server, pytest.raises(EndpointError, match="did not answer in time"):
        ask(server.url, seconds=0.3)


@pytest.mark.parametrize("url", ["localhost:8000", "http://", "http://localhost:port", "http://me:word@localhost/v1"])
def test_a_bad_url(url):
    with pytest.raises(InputError):
        Endpoint(url)
