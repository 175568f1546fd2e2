"""The command line: arguments in, one call to the public API, the result out. Start at `main`."""
