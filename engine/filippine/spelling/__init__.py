"""Text to cells. Start at `speller.Speller`; the languages are data, in `languages.toml`."""
