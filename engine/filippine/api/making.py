"""Making and editing puzzles."""

from filippine.api.editing import alternatives as alternatives
from filippine.api.editing import clues_for as clues_for
from filippine.api.editing import remake as remake
from filippine.api.marking import give_letter as give_letter
from filippine.api.marking import number_cell as number_cell
from filippine.api.new_puzzles import make as make
from filippine.api.new_puzzles import make_versions as make_versions
from filippine.api.outlining import outline as outline
from filippine.api.reviewing import analyse_made as analyse_made
from filippine.api.reviewing import review as review
from filippine.api.secrets import secrets as secrets
from filippine.api.varying import versions_of as versions_of
