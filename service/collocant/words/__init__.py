"""What the stored text tells about a typed word or phrase: its lemma, its pairs and the words like it."""
