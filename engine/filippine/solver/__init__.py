"""Candidates to a verdict, on python-constraint. Start at `solver.Solver`.

slot       a row, or the secret where that must be a word: a variable whose values are words
number     a variable whose values are letters, tied to one cell in each of some slots
pool       variables that must all differ: the rows of one length, or all numbers under distinct numbers
lettering  a letter for every number. Once it is fixed, only the pools still tie the rows together
"""
