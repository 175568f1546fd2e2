"""A word list to its entries, and an account of every line. Start at `reader.ListReader`.

Source    where a list comes from: a file, text, values in a program, wordfreq
Content   its lines. JSON, workbooks, documents and puzzles are unpacked to lines first
Cutter    one way to cut lines into cells: at commas, at a dash, at the first space
Plan      which of those records are titles or a header, and which columns hold what
Layout    a whole reading: plain lines, a Hunspell dictionary, or a Table, which is a Cutter with a Plan
Proposal  a Layout with its evidence. The best is used, and any that comes close leaves doubts
Columns   what a Layout makes of some lines: words, clues, scores, and why other lines hold none
"""
