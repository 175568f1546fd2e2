"""Routes about word lists."""

from threading import Lock

import filippine
from filippine.messages import about_doubt
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import ListChoice, corrections
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply

_SECRETS_SHOWN = 8
_DOUBTS_SHOWN = 5
# An inspection reads the whole list afresh.
_INSPECTED_UNASKED_BYTES = 3_000_000
# The page asks again as words are typed, and a language's first search cannot be stopped halfway.
_ONE_SEARCH_AT_A_TIME = Lock()


def inspect(request: PageRequest) -> Reply | None:
    """A way of reading a file that has worked is offered for the next puzzle."""
    workspace, choice = request.workspace, _list_in(request)
    is_large = choice.is_file and workspace.folder.status(choice.name).st_size > _INSPECTED_UNASKED_BYTES
    if is_large and not request.flag("insist"):
        return None
    found = workspace.lexicons.inspect(choice, request.optional("lang", str))
    if choice.is_file:
        workspace.settings.put("lists", choice.name, corrections(choice.reading))
    warnings = [*found.notes, *map(about_doubt, found.doubts[:_DOUBTS_SHOWN])]
    return {
        "format": found.format,
        "columns": found.columns.split(","),
        "words": found.words,
        "account": found.account,
        "entries": found.entries,
        "warnings": workspace.for_page(warnings),
    }


def keep_list(request: PageRequest) -> Reply:
    """Pasted words become a file, to be read in the same way."""
    choice = _list_in(request)
    content = (choice.text or "").encode(errors="replace")
    name = request.workspace.folder.find_or_create(request.required("wish", str), content)
    request.workspace.settings.put("lists", name, corrections(choice.reading))
    return {"name": name, **corrections(choice.reading)}


def stop_indexing(request: PageRequest) -> Reply:
    request.workspace.lexicons.stop_indexing()
    return {}


def secrets(request: PageRequest) -> Reply:
    with _ONE_SEARCH_AT_A_TIME:
        found = filippine.secrets(
            request.chosen_words,
            limit=_SECRETS_SHOWN,
            lang=request.optional("lang", str),
            cancel=request.cancel,
        )
    return {"secrets": found.phrases}


def _list_in(request: PageRequest) -> ListChoice:
    return ListChoice.of(JsonFields(request.required("list", dict)))


ROUTES = (inspect, keep_list, stop_indexing, secrets)
