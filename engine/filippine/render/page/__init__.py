"""One offline HTML file in which to play a puzzle."""
