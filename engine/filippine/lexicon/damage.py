"""The signs that a word has lost letters, or is damaged beyond repair."""

from filippine.patterns import compiled

LOST = "\ufffd"
_CONTROLS = "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"
_LOSS = f"[?{LOST}{_CONTROLS}]"
# UTF-8's continuation bytes as Latin-1 and cp1252 show them, but for those that end or stand in sound words.
_SECOND_HALF = "¡-¿€‚ƒ„†‡ˆ‰‹•˜™›"
# What mojibake looks like once trimming or a change of case has put it beyond repair.
_SCAR = rf"â€.?|[ÃÂÄÅÐÑ][\x80-\x9f{_SECOND_HALF}]|[ãäåðñ][\x85{_SECOND_HALF}]|ã[ÿœ–]|(?<=\p{{Ll}})[ÃÂÄÅ] ?"
# Each half of a damaged letter may have been replaced on its own.
_STUMP = rf"[ÃÂÄÅÐÑ]?{_LOSS}"
# In lower case, the first half may as well be a sound letter, so each half is marked.
_SMALL_FIRST_HALF = rf"[ãäåðñ](?=[\x80-\x84\x86-\x9f{LOST}])"
_ANY_DAMAGE = f"{_STUMP}|{_SCAR}|{_SMALL_FIRST_HALF}"
_CLOSING_QUESTION_MARK = r"(?<!^|\?)\?(?=[!»”\"')]*(?:$| \p{Lu}))"
_WORDS_OF_A_QUESTION = 3
_INTERROGATIVES = frozenset(
    """who what when where why how which whose whom wie wat waar wanneer waarom hoe welke hoeveel wer
    was wo wann warum wieso woher wohin welche wieviel qui quoi que quand où pourquoi comment combien
    quel quelle chi che cosa dove quando perché come quale quanto quanti qué quién dónde cuándo cómo
    cuál cuánto quem onde porquê como qual hvem hva hvad hvor når hvornår hvorfor hvordan vem vad var
    när varför hur kuka mikä mitä missä milloin miksi miten kto co gdzie kiedy dlaczego jak ile kdo kde
    kdy proč kolik quis quid ubi cur кто что где когда почему как сколько куда хто що де коли чому як τι
    πού πότε γιατί πώς ποιος kim ne nerede neden nasıl""".split()  # noqa: SIM905
)

ALARMING = rf"{_LOSS}|[ÃÂÄÅ\x85{_SECOND_HALF}ÿœ–]"
"""A word without any of these characters needs no closer look."""


def examine(
    word: str, clue: str = "", *, repairing: bool, ignoring_signs: bool = False
) -> tuple[str | None, bool]:
    """The word with U+FFFD for what is damaged in it, or None if nothing is; and whether letters are gone.

    A closing `?` is a question mark in `Wie geht es dir?` and in `dove?` with the clue `where`, and a lost
    letter in `caf?`. In between, as in `Wie bitte?` or a lone `co?`, which may have been `coś`, the entry
    stands but is in doubt.
    """
    as_question = compiled(_CLOSING_QUESTION_MARK).sub("!", word) if "?" in word else word
    signs = _signs_of_a_question(word, clue) if as_question != word else 0
    is_question = signs > 1
    may_be_question = signs > 0 or ignoring_signs
    marked, count = compiled(_ANY_DAMAGE if repairing else _LOSS).subn(LOST, word)
    if is_question and not compiled(_ANY_DAMAGE if repairing else _LOSS).search(as_question):
        return None, False
    is_lost = compiled(_LOSS).search(as_question if may_be_question else word) is not None
    return (marked if count else None), is_lost


def _signs_of_a_question(word: str, clue: str) -> int:
    """One leaves a doubt, and two settle it."""
    words = len(word.split())
    translates_a_question = clue.endswith("?") and clue != word and len(clue.split()) < _WORDS_OF_A_QUESTION
    interrogatives = sum(text.rstrip("? ").lower() in _INTERROGATIVES for text in (word, clue))
    return (words - 1) + 2 * word.startswith("¿") + translates_a_question + interrogatives
