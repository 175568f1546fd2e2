"""The tuned engine: python-constraint still walks the tree, but on bitsets and with propagation.

engine        presolves a model, splits it into independent components, and combines their answers
search        searches one component, with restarts
strategy      chooses the variable and the value to try next
backtracking  the adapter that lets the library follow a strategy
propagation   passes letters between rows, and keeps the `matching` of each pool
join          before a restart: extends all partial `assignments` at once, in the `join_order`
refutation    traces a dead end of the `presolve` back to the slots that led to it
variations    finds more words from one fill, without a search

Here each number is a variable too, whose values are letters. An assignment gives a letter to every number.
Once it is fixed, only the rule against reuse still ties the rows together.
"""
