"""Open the thesaurus that a user names, or those that are installed for a language."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filippine.meaning import mythes
from filippine.meaning.mythes import MyThes
from filippine.meaning.thesaurus import Thesaurus
from filippine.meaning.wordnet import WordNet, is_wordnet
from filippine.messages import message
from filippine_models.errors import InputError

FOLDERS_VARIABLE = "FILIPPINE_THESAURI"
"""Names the folders to search in place of the usual ones. Set to nothing, it turns the search off."""

_EXTENSIONS = "4/user/uno_packages/cache/uno_packages/*/*"
_USUAL_FOLDERS = {
    "linux": [
        "/usr/share/wordnet",
        "/usr/share/wordnet-*",
        "/usr/local/WordNet-*",
        "/usr/share/mythes",
        "/usr/share/myspell",
        "/usr/share/myspell/dicts",
        "/usr/local/share/mythes",
        "/usr/lib*/libreoffice/share/extensions/dict-*",
        "/opt/libreoffice*/share/extensions/dict-*",
        f"~/.config/libreoffice/{_EXTENSIONS}",
    ],
    "darwin": [
        "/opt/homebrew/opt/wordnet",
        "/usr/local/opt/wordnet",
        "/usr/local/WordNet-*",
        "/Applications/LibreOffice.app/Contents/Resources/extensions/dict-*",
        f"~/Library/Application Support/LibreOffice/{_EXTENSIONS}",
    ],
    "win32": [
        "%ProgramFiles(x86)%/WordNet/*",
        "%ProgramFiles%/WordNet/*",
        "%ProgramFiles%/LibreOffice/share/extensions/dict-*",
        "%ProgramFiles(x86)%/LibreOffice/share/extensions/dict-*",
        f"%APPDATA%/LibreOffice/{_EXTENSIONS}",
    ],
}


def open_thesaurus(
    place: str | os.PathLike[str], lang: str | None = None, *, cached: bool = True
) -> Thesaurus:
    """A `.dat`, `.idx` or `.oxt` file of LibreOffice's, WordNet's folder, or a file in that folder."""
    try:
        path = _meant_by(Path(place), lang)
        if path.is_dir():
            return WordNet(path, cached=cached)
        return MyThes(path, None if path.suffix == ".dat" else lang, cached=cached)
    except OSError as error:
        raise InputError(
            message("common.cannot_read", reason=error.strerror), str(error.filename or place)
        ) from None


def installed(lang: str | None) -> list[Path]:
    """At most one of each kind, for `open_thesaurus`. WordNet comes first, since it has definitions."""
    if lang is None:
        return []
    found: list[Path] = []
    for folder in _folders():
        with suppress(OSError):
            found += _thesauri_in(folder, lang)
    wordnets = [path for path in found if path.is_dir()]
    return wordnets[:1] + [path for path in found if path not in wordnets][:1]


def _meant_by(path: Path, lang: str | None) -> Path:
    """WordNet's folder, or the file that holds a LibreOffice thesaurus."""
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        return _wordnet_in(path) or _only_thesaurus_in(path, lang)
    if not stat.S_ISREG(mode):
        raise InputError(message("meaning.not_a_file"), str(path))
    if path.stem in ("index", "data") and is_wordnet(path.parent):
        return path.parent
    if path.suffix == ".idx" and path.with_suffix(".dat").is_file():
        return path.with_suffix(".dat")
    return path


def _only_thesaurus_in(folder: Path, lang: str | None) -> Path:
    files = sorted(folder.glob("*.dat"))
    own = [path for path in files if lang and mythes.is_for(lang, path.name)]
    if own or len(files) == 1:
        return (own or files)[0]
    if files:
        raise InputError(message("meaning.several_in_folder"), str(folder))
    raise InputError(message("meaning.empty_folder"), str(folder))


def _thesauri_in(folder: Path, lang: str) -> Iterator[Path]:
    if lang == "en" and (wordnet := _wordnet_in(folder)):
        yield wordnet
    # Some extensions keep their files one folder down.
    for path in sorted([*folder.glob("*.dat"), *folder.glob("*/*.dat")]):
        if mythes.is_for(lang, path.name) and path.is_file():
            yield path


def _wordnet_in(folder: Path) -> Path | None:
    return next(filter(is_wordnet, [folder, folder / "dict"]), None)


def _folders() -> Iterator[Path]:
    if (chosen := os.environ.get(FOLDERS_VARIABLE)) is not None:
        yield from map(Path, filter(None, chosen.split(os.pathsep)))
        return
    for pattern in _USUAL_FOLDERS.get(sys.platform, _USUAL_FOLDERS["linux"]):
        # There may be no home folder.
        with suppress(RuntimeError, OSError):
            path = Path(os.path.expandvars(pattern)).expanduser()
            if path.is_absolute():
                yield from sorted(Path(path.anchor).glob(str(path.relative_to(path.anchor))))
