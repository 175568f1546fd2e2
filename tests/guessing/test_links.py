"""The graph that is built in bulk, against one that asks the thesaurus word by word."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.guessing.context import GuessContext
from filippine.guessing.words.build_links import FULL_STRENGTH, LinkKind
from filippine.guessing.words.descriptions import definitions
from filippine.guessing.words.links import LinkGraph
from filippine.meaning.thesaurus import words_in
from filippine.meaning.thesaurus_files import open_thesaurus
from filippine.solver.clock import Clock
from filippine.spelling.speller import speller_for
from tests.meaning.samples import write_mythes, write_wordnet

CONTEXT = GuessContext(speller_for(filippine.Rules(lang="en")), Clock(None), cached=False)
BOTH_WAYS = {
    "synonym": (LinkKind.SYNONYM, LinkKind.SYNONYM),
    "related": (LinkKind.RELATED, LinkKind.RELATED),
    "opposite": (LinkKind.RELATED, LinkKind.RELATED),
    "broader": (LinkKind.BROADER, LinkKind.NARROWER),
    "prose": (LinkKind.IN_ITS_DEFINITION, LinkKind.DEFINED_BY_IT),
}

WORDS = st.sampled_from(["dog", "Dog", "dogs", "café", "cafe", "hot dog", "ran off", "x-ray", "run", "cat"])
LABELS = st.sampled_from(["", "", " (generic term)", " (antonym)", " (hyponym)", " (slang)"])
MYTHES_SENSES = st.lists(st.lists(st.tuples(WORDS, LABELS).map("".join), max_size=3), min_size=1, max_size=3)
MYTHES_ENTRIES = st.lists(st.tuples(WORDS, MYTHES_SENSES), min_size=1, max_size=4)
POINTERS = st.tuples(st.sampled_from(["@", "~", "!", "&", ";u"]), st.integers(0, 3), st.integers(0, 2))
GLOSSES = st.sampled_from(["", "cats that ran", 'a café; "the dogs bark"; "woof"', 'to run: "run off"'])
SYNSETS = st.lists(
    st.tuples(st.lists(WORDS, min_size=2, max_size=3), st.lists(POINTERS, max_size=3), GLOSSES),
    min_size=1,
    max_size=4,
)


def mythes_of(entries, folder):
    text = "".join(
        f"{word}|{len(senses)}\n" + "".join("|".join(["(noun)", *terms]) + "\n" for terms in senses)
        for word, senses in entries
    )
    return open_thesaurus(write_mythes(Path(folder, "t.dat"), text), cached=False)


def wordnet_of(synsets, folder):
    data, offsets = "", {}
    for at, (words, pointers, gloss) in enumerate(synsets):
        members = [word.replace(" ", "_") for word in words]
        fields = [f"{at:08} 05 n {len(words):02x}", *(f"{word} 0" for word in members), f"{len(pointers):03}"]
        fields += [f"{sign} {to % len(synsets):08} n {word:02}{word:02}" for sign, to, word in pointers]
        data += f"{' '.join(fields)} | {gloss}\n"
        for word in {word.lower() for word in members}:
            offsets[word] = f" {at:08}{offsets.get(word, '')}"
    place = write_wordnet(Path(folder, "dict"))
    (place / "data.noun").write_text(data, encoding="utf-8")
    index = "".join(f"{word} n 1 0 1 0{own}\n" for word, own in sorted(offsets.items()))
    (place / "index.noun").write_text(index, encoding="utf-8")
    return open_thesaurus(place, cached=False)


def senses_in(thesauri):
    for thesaurus in thesauri:
        for word in thesaurus.words():
            for rank, sense in enumerate(thesaurus.senses(word)):
                yield word, rank, sense


def plain_links(thesauri):
    links = {}
    for word, rank, sense in senses_in(thesauri):
        terms = [(term.text, term.relation, 1) for term in sense.terms if term.relation != "narrower"]
        asides = [text for text in (word, *sense.examples, *(term[0] for term in terms)) if " " in text]
        for text, share in [(sense.definition or "", 1), *((aside, 0.5) for aside in asides)]:
            terms += [(CONTEXT.base_form(used), "prose", share) for used in words_in(text)]
        for text, relation, share in terms:
            near, far, (there, back) = CONTEXT.key(word), CONTEXT.key(text), BOTH_WAYS[relation]
            for link in [(near, far, there), (far, near, back)] if near != far else []:
                links[link] = max(links.get(link, 0), int(FULL_STRENGTH / (1 + rank * 0.2) * share))
    return links


def links_of(graph):
    near, far = np.repeat(graph.keys, graph.degrees), graph.keys[graph.ends]
    strengths = (graph.strengths(np.arange(len(far))) * FULL_STRENGTH).round()
    return dict(zip(zip(near.tolist(), far.tolist(), graph.kinds, strict=True), strengths, strict=True))


@settings(max_examples=settings().max_examples // 4)
@given(MYTHES_ENTRIES, SYNSETS)
def test_links_and_definitions_are_those_of_each_words_senses(entries, synsets):
    with TemporaryDirectory() as folder:
        mythes, wordnet = mythes_of(entries, folder), wordnet_of(synsets, folder)
        for thesauri in ([mythes], [wordnet], [wordnet, mythes]):
            assert links_of(LinkGraph(thesauri, CONTEXT)) == plain_links(thesauri)
            found = definitions(thesauri, CONTEXT)
            assert list(zip(found.words.tolist(), found.texts, strict=True)) == sorted(
                (CONTEXT.key(word), sense.definition)
                for word, rank, sense in senses_in(thesauri)
                if sense.definition and rank < 3
            )


def test_a_pointer_to_nowhere_is_reported_with_its_word():
    nouns = write_wordnet() / "data.noun"
    nouns.write_text(nouns.read_text().replace("@ 00000001", "@ 00000009"))
    with pytest.raises(filippine.InputError, match="dog"):
        LinkGraph([open_thesaurus("dict")], CONTEXT)
