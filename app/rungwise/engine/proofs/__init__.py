"""Reading and checking the lines of a proof."""
