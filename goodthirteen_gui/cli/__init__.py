"""The command line. Importing the package costs nothing, since every launch does."""
