"""The public functions, a module for each. Import them from `filippine` itself."""
