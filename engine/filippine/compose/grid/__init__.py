"""From chosen words to a grid that is ready for solvers. Start at `layout`.

layout      lays words out along the secret, and reads them back
numbering   numbers the cells, and repairs the numbers after an edit, by the steps in `number_groups`
uniqueness  gives letters away until the solver finds one fill
word_bank   the list of words that a sheet prints
cell_edits  gives or numbers one cell
"""
