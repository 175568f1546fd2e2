"""Workbooks and Word documents, read as they look. Start at `archives`."""
