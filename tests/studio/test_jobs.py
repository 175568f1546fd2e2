"""Work stops when nobody waits for it, and a search gives way to a quick call."""

import asyncio
from threading import Event

import pytest

import filippine
from filippine import OutOfTimeError
from filippine.studio import jobs as module
from filippine.studio import verdict_routes
from filippine.studio.jobs import Jobs
from filippine.studio.lexicon_cache import ListChoice
from filippine.studio.page_request import PageRequest
from filippine.studio.workspace import Workspace
from tests.render.page.support import PATIENCE_SECONDS
from tests.studio.support import GARDEN_TEXT


def test_hanging_up_cancels_the_work():
    noticed = Event()

    def work(cancel):
        if cancel.wait(PATIENCE_SECONDS):
            noticed.set()

    with pytest.raises(OutOfTimeError):
        asyncio.run(Jobs().run(work, asyncio.sleep(0), is_urgent=True))
    assert noticed.wait(PATIENCE_SECONDS)


def test_a_search_pauses_for_urgent_work(monkeypatch):
    monkeypatch.setattr(module, "_PRIORITY_SECONDS", PATIENCE_SECONDS)
    searching, found = Event(), Event()

    def search(cancel):
        searching.set()
        return cancel.is_set() or found.set()

    def quick(_):
        return searching.wait(PATIENCE_SECONDS) and not found.wait(0.05)

    async def both():
        jobs, never = Jobs(), asyncio.Event()
        return await asyncio.gather(
            jobs.run(quick, never.wait(), is_urgent=True), jobs.run(search, never.wait(), is_urgent=False)
        )

    assert asyncio.run(both())[0]
    assert found.is_set()


def test_a_search_does_not_slip_in_between_two_urgent_calls(monkeypatch):
    monkeypatch.setattr(module, "_LULL_SECONDS", PATIENCE_SECONDS)
    found = Event()

    async def in_turn():
        jobs, never = Jobs(), asyncio.Event()
        await jobs.run(lambda _: None, never.wait(), is_urgent=True)
        with pytest.raises(OutOfTimeError):
            await jobs.run(
                lambda cancel: cancel.is_set() or found.set(), asyncio.sleep(0.05), is_urgent=False
            )

    asyncio.run(in_turn())
    assert not found.is_set()


def test_a_verdict_that_is_cancelled_at_once_opens_no_list(tmp_path):
    cancel = Event()
    cancel.set()
    fields = {"text": f"list: missing.txt\n{GARDEN_TEXT}", "seconds": 8}
    with pytest.raises(OutOfTimeError):
        verdict_routes.verdict(PageRequest(fields, Workspace(tmp_path), cancel))


def test_a_list_is_indexed_once_whatever_it_is_combined_with(tmp_path, monkeypatch):
    lexicons, reports = Workspace(tmp_path).lexicons, []
    monkeypatch.setattr(lexicons, "_report", lambda name, share: reports.append(name))
    large, own = ListChoice("large", text="ijs\nkat\n"), ListChoice("own", text="bij\n")
    assert filippine.match("..", lexicons.of([large]), lang="nl").words == ("ijs",)
    assert "large" in reports
    reports.clear()
    assert filippine.match(".[ij]", lexicons.of([own, large]), lang="nl").words == ("bij",)
    assert set(reports) == {"own"}
