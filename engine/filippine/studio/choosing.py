"""Calls about word lists."""

from threading import Lock

import filippine
from filippine.studio.call import Answer, Call
from filippine.studio.fields import Fields
from filippine.studio.lists import ListChoice, corrections

_SECRETS_SHOWN = 8
_DOUBTS_SHOWN = 5
# An inspection reads the whole list afresh.
_INSPECTED_UNASKED_BYTES = 3_000_000
# The page asks again as words are typed, and a language's first search cannot be stopped halfway.
_ONE_SEARCH_AT_A_TIME = Lock()


def inspect(call: Call) -> Answer | None:
    """A way of reading a file that has worked is offered for the next puzzle."""
    workspace, choice = call.workspace, _list_in(call)
    is_large = choice.is_file and workspace.folder.status(choice.name).st_size > _INSPECTED_UNASKED_BYTES
    if is_large and not call.flag("insist"):
        return None
    found = workspace.lexicons.inspect(choice, call.maybe("lang", str))
    if choice.is_file:
        workspace.memory.keep("lists", choice.name, corrections(choice.reading))
    warnings = [*found.notes, *found.doubts[:_DOUBTS_SHOWN]]
    return {
        "format": found.format,
        "columns": found.columns.split(","),
        "words": found.words,
        "account": found.account,
        "entries": found.entries,
        "warnings": workspace.in_own_terms(warnings),
    }


def keep_list(call: Call) -> Answer:
    """Pasted words become a file, to be read in the same way."""
    choice = _list_in(call)
    content = (choice.text or "").encode(errors="replace")
    name = call.workspace.folder.find_or_create(call.need("wish", str), content)
    call.workspace.memory.keep("lists", name, corrections(choice.reading))
    return {"name": name, **corrections(choice.reading)}


def stop_indexing(call: Call) -> Answer:
    call.workspace.lexicons.stop_indexing()
    return {}


def secrets(call: Call) -> Answer:
    with _ONE_SEARCH_AT_A_TIME:
        found = filippine.secrets(
            call.chosen_words, limit=_SECRETS_SHOWN, lang=call.maybe("lang", str), cancel=call.cancel
        )
    return {"secrets": found.phrases}


def _list_in(call: Call) -> ListChoice:
    return ListChoice.of(Fields(call.need("list", dict)))


CALLS = (inspect, keep_list, stop_indexing, secrets)
