"""The tuned engine: python-constraint still walks the tree, but on bitsets and with propagation.

engine        presolves a model, splits it into independent groups, and puts their answers together
search        the searches of one group, with restarts
strategy      which variable and value to try next, and what follows from each
backtracking  the adapter that lets the library follow a strategy
join          when a descent keeps failing: all partial `letterings` at once, in the order of `planning`
propagation   letters pass between rows; `matching` keeps their words different

Here each number is a variable too, whose values are letters. A lettering is a letter for every number: once
it is fixed, only the rule against reuse still ties the rows together.
"""
