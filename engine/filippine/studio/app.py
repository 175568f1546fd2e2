"""The routes. They are private to the studio's own page, and may change with any release."""

import json
import logging
import tomllib
from collections.abc import Callable
from pathlib import Path
from threading import Event

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

import filippine
from filippine import FilippineError, ImpossibleError, InputError, MissingExtraError, OutOfTimeError
from filippine.messages import about_error, message
from filippine.studio import (
    clue_routes,
    export_routes,
    file_routes,
    list_routes,
    make_routes,
    picture_routes,
    solve_routes,
    verdict_routes,
)
from filippine.studio.folder import ConflictError
from filippine.studio.guards import MAX_CALL_MB, MAX_UPLOAD_MB, GuardMiddleware, TooLargeError, limited
from filippine.studio.page_messages import TRANSLATIONS
from filippine.studio.page_request import PageRequest
from filippine.studio.workspace import Workspace

_ROUTES: dict[str, Callable[[PageRequest], object]] = {
    call.__name__: call
    for module in (
        file_routes,
        list_routes,
        make_routes,
        clue_routes,
        verdict_routes,
        solve_routes,
        picture_routes,
        export_routes,
    )
    for call in module.ROUTES
}
_BACKGROUND_ROUTES = ("verdict", "secrets", "clue_origins")
"""These give way to the others."""
_FAILURES: dict[type[Exception], tuple[str, int]] = {
    ConflictError: ("conflict", 409),
    TooLargeError: ("input", 413),
    ImpossibleError: ("impossible", 422),
    OutOfTimeError: ("time", 422),
    MissingExtraError: ("extra", 422),
    FilippineError: ("input", 422),
}
_HERE = Path(__file__).parent
# Windows may have other types for these suffixes in its registry.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def application(workspace: Workspace, port: int, token: str) -> ASGIApp:
    routes = [
        Route("/", lambda _: FileResponse(_HERE / "browser" / "index.html", media_type="text/html")),
        # The paths are those of the sources, so that the modules import each other as the checks see them.
        _files("/studio/browser", _HERE / "browser"),
        _files("/render/browser/grid", filippine.grid_files()),
        Route("/translations", _translations),
        Route("/call/{name}", _call, methods=["POST"]),
        Route("/upload", _upload, methods=["POST"]),
        Route("/scan", _scan, methods=["POST"]),
        Route(
            "/picture/{name}.jpg",
            lambda request: picture_routes.image(workspace, request.path_params["name"]),
        ),
        Route("/made/{key}", lambda request: workspace.downloads.response(request.path_params["key"])),
    ]
    app = Starlette(routes=[Mount(f"/{token}", routes=routes)])
    app.state.workspace = workspace
    return GuardMiddleware(app, port, token)


def _files(prefix: str, folder: Path) -> Route:
    paths = {
        path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES
    }

    async def serve(request: Request) -> Response:
        if (path := paths.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        # The token is part of the address, so what a browser keeps is never used after a restart.
        return Response(
            path.read_bytes(),
            headers={"Cache-Control": "private, max-age=86400"},
            media_type=_MEDIA_TYPES[path.suffix],
        )

    return Route(f"{prefix}/{{name:path}}", serve)


def _translations(_: Request) -> Response:
    return JSONResponse({path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in TRANSLATIONS})


async def _call(request: Request) -> Response:
    if (call := _ROUTES.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    workspace: Workspace = request.app.state.workspace
    return await _answer(
        request, MAX_CALL_MB, lambda body, cancel: call(PageRequest(_json(body), workspace, cancel))
    )


async def _upload(request: Request) -> Response:
    """A Hunspell dictionary comes with its affix file, as the last `affixes` bytes of the body."""
    name, size = request.query_params.get("name", ""), request.query_params.get("affixes", "")
    affix_bytes = int(size) if size.isdecimal() else None
    workspace: Workspace = request.app.state.workspace
    return await _answer(
        request, MAX_UPLOAD_MB, lambda body, _: file_routes.take_upload(workspace, name, body, affix_bytes)
    )


async def _scan(request: Request) -> Response:
    query, workspace = request.query_params, request.app.state.workspace

    def scan(body: bytes, cancel: Event) -> object:
        pictures = picture_routes.split_pictures(body, query.getlist("name"), query.getlist("size"))
        return picture_routes.take_pictures(workspace, pictures, query.get("lang") or None, cancel)

    return await _answer(request, MAX_UPLOAD_MB, scan)


async def _answer(request: Request, megabytes: int, work: Callable[[bytes, Event], object]) -> Response:
    workspace: Workspace = request.app.state.workspace
    try:
        body = b"".join([piece async for piece in limited(request, megabytes)])
        # After the body, all that can still arrive is word that the page has hung up.
        answer = await workspace.jobs.run(
            lambda cancel: filippine.to_json(work(body, cancel)),
            request.receive(),
            is_urgent=request.path_params.get("name") not in _BACKGROUND_ROUTES,
        )
    except ClientDisconnect:
        return Response(status_code=400)
    except FilippineError as error:
        kind, status = next(failure for family, failure in _FAILURES.items() if isinstance(error, family))
        return _failure(workspace, kind, about_error(error), status)
    except Exception as error:
        logging.getLogger(__name__).exception("filippine: this is a fault in the studio")
        return _failure(workspace, "fault", message("studio.fault", error=repr(error)), 500)
    return Response(answer, media_type="application/json")


def _failure(workspace: Workspace, kind: str, text: str, status: int) -> Response:
    reply = {"kind": kind, "message": workspace.for_page([text])[0]}
    return Response(filippine.to_json(reply), status, media_type="application/json")


def _json(body: bytes) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise InputError(message("studio.not_json")) from None
