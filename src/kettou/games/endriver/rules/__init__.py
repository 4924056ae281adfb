"""The rules, in a module for each idea of the rulebook."""
