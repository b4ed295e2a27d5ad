"""Free working: lines by any route and in any book's symbols, marked from a worksheet."""
