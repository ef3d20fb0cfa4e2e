"""The evidence for the numbers that translation uses: labelled renderings, the fit of `confidence`, and ablations."""
