"""What words mean, and which belong together. Start at `finding.open_thesaurus`.

Thesaurus   a word's senses, from a LibreOffice thesaurus (`mythes`) or from WordNet (`wordnet`)
finding     opens the one that a user names, and finds those that are installed
base_forms  `walk` for `walked`
themes      the words that belong to a theme
stored      keeps what was parsed or worked out in the cache, so that it is done once
"""
