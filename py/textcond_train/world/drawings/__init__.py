"""How everything looks. A drawing goes from back to front, on the pen's 100 x 100 sheet."""
