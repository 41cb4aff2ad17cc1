"""Daily, Puzzles and Progress: the pages that take the table's place."""
