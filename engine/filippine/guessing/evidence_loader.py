"""Prepare the vocabulary and the sources of evidence, as far as the time and the installation allow."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from filippine.guessing.arrays import Array
from filippine.guessing.context import GuessContext
from filippine.guessing.evidence import tables
from filippine.guessing.evidence.built_in import BuiltInClues, built_in_words
from filippine.guessing.evidence.frequency import Frequency
from filippine.guessing.evidence.model import SentenceModel
from filippine.guessing.evidence.source import EvidenceSource, Scorer
from filippine.guessing.evidence.thesaurus import ThesaurusLinks
from filippine.guessing.evidence.vectors import Encoder
from filippine.guessing.evidence.wording import ClueWording
from filippine.guessing.factors import LanguageModel
from filippine.guessing.guess_inputs import GuessInputs
from filippine.guessing.neighbours import Neighbours
from filippine.guessing.neural import loading
from filippine.guessing.neural.loading import UnusableModelError
from filippine.guessing.words import word_arrays
from filippine.guessing.words.descriptions import definitions
from filippine.guessing.words.links import LinkGraph
from filippine.guessing.words.vocabulary import LengthGroup, Vocabulary, WordRole, WordSource
from filippine.meaning.built_in import LANGUAGES as LANGUAGES_WITH_CLUES
from filippine.messages import about_error, message
from filippine.solver.clock import Clock
from filippine_models.errors import OutOfTimeError


class EvidenceLoader:
    def __init__(
        self, inputs: GuessInputs, letters: Iterable[str], context: GuessContext, extras_clock: Clock
    ) -> None:
        """`letters` are the puzzle's own. `extras_clock` limits what a guess can do without."""
        self.context = context
        self._extras = replace(context, clock=extras_clock)
        self._inputs = inputs
        self.warnings: dict[str, None] = {}
        self.vocabulary = self._vocabulary(letters)
        self.language = LanguageModel(self.vocabulary)
        self.language_model = loading.LANGUAGE_MODELS.get(context.speller.lang or "")
        self.has_clue_tables = inputs.own is not None and tables.has_clues(inputs.own)

    def scorer(self, clues: Sequence[str], needed: dict[LengthGroup, Array]) -> Scorer:
        """The sources for these clues, and for the words that are flagged as needed."""
        sources: list[EvidenceSource] = [Frequency(), ClueWording(self.vocabulary, self.context.speller)]
        descriptions = []
        if clues and self._inputs.own and self.has_clue_tables:
            with self._if_possible(message("guessing.the_clue_tables")):
                own = tables.of_index(self._inputs.own, self._extras)
                sources.append(own)
                descriptions.append(own.clues)
        if clues and self.context.speller.lang in LANGUAGES_WITH_CLUES:
            with self._if_possible(message("guessing.built_in_clues")):
                built_in = BuiltInClues(self.vocabulary, self._extras)
                sources.append(built_in)
                descriptions.append(built_in.clues)
        if clues and self._inputs.thesauri:
            with self._if_possible(message("guessing.the_thesaurus")):
                links = LinkGraph(self._inputs.thesauri, self._extras)
                sources.append(ThesaurusLinks(links))
                if self._inputs.model:
                    descriptions.append(definitions(self._inputs.thesauri, self._extras))
        if clues and self._inputs.model:
            with self._if_possible(message("guessing.the_model")):
                model = SentenceModel(self._inputs.model, self._load_model, self.vocabulary, self._extras)
                model.prepare(clues, needed, descriptions)
                sources.append(model)
        return Scorer(sources)

    def neighbours(self) -> Neighbours | None:
        """Where a model is asked for, and the language has one for this."""
        if self._inputs.model and self.language_model:
            with self._if_possible(message("guessing.the_model")):
                self._extras.clock.check()
                with self._off_the_clock():
                    return Neighbours(loading.load_language_model(self.language_model), self.context)
        return None

    def _vocabulary(self, letters: Iterable[str]) -> Vocabulary:
        own, built_in, excluded = self._inputs.own, self._inputs.built_in, self._inputs.excluded
        untimed = replace(self.context, clock=Clock(None))
        with self._off_the_clock():
            lists = ((own, WordRole.OWN), (built_in, WordRole.BUILT_IN))
            sources = [
                WordSource(word_arrays.of_index(index, untimed), role) for index, role in lists if index
            ]
            barred = word_arrays.of_index(excluded, untimed).keys() if excluded else []
        if self.context.speller.lang:
            with self._if_possible(message("guessing.base_forms")):
                for source in sources:
                    source.arrays.find_base_forms(self._extras)
        # Where the user's own list is all there is, it is not to be drowned in a thesaurus's words.
        if built_in:
            if self.context.speller.lang in LANGUAGES_WITH_CLUES:
                with self._if_possible(message("guessing.built_in_clues")):
                    sources.append(WordSource(built_in_words(self._extras), WordRole.THESAURUS))
            for thesaurus in self._inputs.thesauri:
                with self._if_possible(message("guessing.the_thesaurus")):
                    sources.append(
                        WordSource(word_arrays.of_thesaurus(thesaurus, self._extras), WordRole.THESAURUS)
                    )
        return Vocabulary(sources, letters, barred)

    def _load_model(self, name: str) -> Encoder:
        with self._off_the_clock():
            return loading.load_encoder(name)

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        """As with every command, the time limit leaves out reading the lists. So too loading a model."""
        with self.context.clock.paused(), self._extras.clock.paused():
            yield

    @contextmanager
    def _if_possible(self, source: str) -> Iterator[None]:
        try:
            yield
        except UnusableModelError as error:
            self.warnings[message("guessing.without_model", cause=about_error(error))] = None
        except OutOfTimeError:
            self.warnings[message("guessing.no_time_to_prepare", source=source)] = None
