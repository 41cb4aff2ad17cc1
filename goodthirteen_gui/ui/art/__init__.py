"""The card art: faces and backs, painted as vectors."""
