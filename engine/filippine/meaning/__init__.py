"""What words mean, and which belong together. The way in is `thesaurus_files.open_thesaurus`.

thesaurus        a word's senses, from a LibreOffice thesaurus (`mythes`) or from WordNet (`wordnet`)
thesaurus_files  opens the one that a user names, and finds those that are installed
text_table       how a parsed thesaurus lies in the cache
base_forms       `walk` for `walked`
themes           the words that belong to a theme
built_in         the words with clues, and the sayings, that come with Filippine
"""
