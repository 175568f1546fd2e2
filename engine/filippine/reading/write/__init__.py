"""Write entries as a list again, and say what that leaves out. Start at `list_text`."""
