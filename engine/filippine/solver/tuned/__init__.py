"""The tuned engine."""
