"""A word list to its entries, and an account of every line.

The way in is `opening.open_source` and then `reader.ListReader`, which is also the place to start reading.

decision  which reading to take, and what to ask if none can be trusted
sources/  where a list comes from: a file, text, values in a program, wordfreq
formats/  a module for each format. The table of them is `filippine_models.reading.LIST_FORMATS`
detect/   the evidence for each format's reading of a sample, and the judge of a reading as a whole
table/    cells to entries: the header, the role of each column, scores
text/     what a piece of text looks like

Content   a source's lines. JSON, workbooks, documents and puzzles are unpacked to lines first
Cutter    one way to cut lines into cells: at commas, at a dash, at the first space
Layout    a whole reading: plain lines, a Hunspell dictionary, or a Table, which is a Cutter with Roles
Proposal  a Layout with its evidence. The best that passes the judge is used
Columns   what a Layout makes of some lines: words, clues, scores, and why other lines hold none
"""
