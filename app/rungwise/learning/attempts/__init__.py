"""An attempt at an exercise, and the rules that it is made under."""
