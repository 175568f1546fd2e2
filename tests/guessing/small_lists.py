import wordfreq


def use_small_built_in_lists(monkeypatch):
    """Preparing a whole list takes many seconds. These hold the words with a Zipf value above 4.5."""
    whole = wordfreq.get_frequency_list
    monkeypatch.setattr(wordfreq, "get_frequency_list", lambda lang, *_, **__: whole(lang, "small")[:450])
