"""Workbooks and Word documents. Start at `archives`."""
