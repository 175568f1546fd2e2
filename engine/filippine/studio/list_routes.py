"""Routes about word lists."""

from collections import defaultdict
from itertools import islice
from threading import Lock
from typing import Any

import filippine
from filippine.messages import Message, about_doubt, message
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import ListChoice, corrections, require_words
from filippine.studio.list_question import Question
from filippine.studio.list_table import MOST_ROWS, ListTable
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply
from filippine.studio.workspace import Workspace
from filippine_models.entry import Doubt

_SECRETS_SHOWN = 8
_DOUBTS_WORDED = 200
_SHOWN_BY_THE_TABLE = {
    *("reading.taken_for_a_title", "reading.taken_for_a_header"),
    *("reading.one_sheet_read", "reading.on_another_sheet"),
}
# The page asks again as words are typed, and a language's first search cannot be stopped halfway.
_ONE_SEARCH_AT_A_TIME = Lock()


def list_table(request: PageRequest) -> Reply:
    """A `Table` of `browser/lists/rows.js`. A reading that has worked is offered for the next puzzle."""
    workspace, choice = request.workspace, _list_in(request)
    table = workspace.lexicons.table(choice)
    notes, doubts = workspace.lexicons.remarks(choice) if table.is_editable else (table.notes, iter(()))
    if choice.is_file:
        workspace.settings.put("lists", choice.name, corrections(choice.reading))
    news = (doubt for doubt in doubts if _is_news(doubt.cause))
    placed = _with_their_rows(list(islice(news, MOST_ROWS)), table)
    worded = workspace.for_page(_worded(doubt, key) for doubt, key in placed[:_DOUBTS_WORDED])
    return {
        "rows": table.rows,
        "roles": table.roles,
        "hasColumns": table.has_columns,
        "isWhole": table.is_whole,
        "isEditable": table.is_editable,
        "format": table.format,
        "sheet": table.sheet,
        "sheets": table.sheets,
        "question": table.question and _for_page(table.question, workspace),
        "notes": workspace.for_page(filter(_is_news, notes)),
        "doubts": [{"key": key, "message": text} for (_, key), text in zip(placed, worded, strict=False)],
        "doubtful": [key for _, key in placed if key],
    }


def keep_list(request: PageRequest) -> Reply:
    """Pasted words become a file named as they `wish`, and an edited list another, named with the `mark`."""
    workspace, choice = request.workspace, _list_in(request)
    edited, name = workspace.lexicons.edited(choice), choice.name
    if choice.text is not None:
        require_words(choice.text, choice.name, choice.reading)
        content = choice.text.encode(errors="replace")
        name = workspace.folder.find_or_create(request.required("wish", str), content)
        workspace.settings.put("lists", name, corrections(choice.reading))
    if edited is None:
        return {"original": name, "list": {"name": name, **corrections(choice.reading)}}
    mark = f"-{request.required('mark', str)}"
    wish = name.partition(".")[0].partition(mark)[0] + mark + edited.suffix
    copy = workspace.folder.find_or_create(wish, edited.text.encode(errors="replace"))
    workspace.settings.put("lists", copy, corrections(edited.reading))
    return {"original": name, "list": {"name": copy, **corrections(edited.reading)}}


def stop_indexing(request: PageRequest) -> Reply:
    request.workspace.lexicons.stop_indexing()
    return {}


def secrets(request: PageRequest) -> Reply:
    difficulty: Any = request.optional("difficulty", str)
    with _ONE_SEARCH_AT_A_TIME:
        request.check_cancelled()
        found = filippine.secrets(
            request.chosen_words,
            limit=_SECRETS_SHOWN,
            difficulty=difficulty,
            topic=request.optional("topic", str),
            lang=request.optional("lang", str),
            accents=request.chosen_accents,
            cancel=request.cancel,
        )
    return {"secrets": found.phrases}


def accented_word(request: PageRequest) -> Reply:
    return {"word": request.accented_word}


def _list_in(request: PageRequest) -> ListChoice:
    return ListChoice.of(JsonFields(request.required("list", dict)))


def _is_news(text: str) -> bool:
    return not (isinstance(text, Message) and text.code in _SHOWN_BY_THE_TABLE)


def _for_page(question: Question, workspace: Workspace) -> Reply:
    confirmation = question.confirmation and corrections(question.confirmation)
    return {"message": workspace.for_page([question.in_short])[0], "confirmation": confirmation}


def _worded(doubt: Doubt, row: str | None) -> str:
    """The table marks a row, and does not number it as the file does."""
    return message("studio.doubt", text=doubt.text, cause=doubt.cause) if row else about_doubt(doubt)


def _with_their_rows(doubts: list[Doubt], table: ListTable) -> list[tuple[Doubt, str | None]]:
    """Each with the key of its row, if it has one. A line may have many rows, or none."""
    on_line = defaultdict(list)
    with_text: dict[tuple[int, str], str] = {}
    lines = {doubt.line for doubt in doubts}
    for row in (row for row in table.rows if row.line in lines):
        on_line[row.line].append(row.key)
        with_text |= {(row.line, cell): row.key for cell in row.cells}
    alone = {line: keys[0] for line, keys in on_line.items() if len(keys) == 1}
    return [(doubt, alone.get(doubt.line) or with_text.get((doubt.line, doubt.text))) for doubt in doubts]


ROUTES = (list_table, keep_list, stop_indexing, secrets, accented_word)
