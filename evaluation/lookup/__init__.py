"""The data and scripts behind the weights that rank a look-up."""
