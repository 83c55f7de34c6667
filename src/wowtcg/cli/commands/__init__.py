"""A module for each command. It imports its workings only when it runs, so that help and errors come fast."""
