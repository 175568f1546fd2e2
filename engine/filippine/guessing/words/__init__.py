"""The words that could be answers. Start at `vocabulary`.

Vocabulary  the words of all sources as one, with a LengthGroup for each length
WordArrays  the words of one source, a list or a thesaurus, with their base forms. `build_arrays` makes them
LinkGraph   which words a thesaurus links. `build_links` makes it
ParsedClue  a clue's words, as the vocabulary knows them
"""
