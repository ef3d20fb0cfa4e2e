"""One folder for each language, with the same file names in each."""
