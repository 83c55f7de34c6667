"""The raids: what they all share, and a package for each."""
