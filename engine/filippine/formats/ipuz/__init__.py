"""ipuz, the open format for crosswords. Start at `ipuz_reader` or `ipuz_writer`."""
