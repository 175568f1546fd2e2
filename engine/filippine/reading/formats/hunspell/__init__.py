"""Hunspell dictionaries. Start at `dictionary`."""
