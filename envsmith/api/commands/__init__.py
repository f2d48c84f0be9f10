"""One module for each command. They are in a package of their own so that none hides the function of its name."""
