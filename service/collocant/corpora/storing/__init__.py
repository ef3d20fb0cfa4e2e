"""How a corpus is kept: the catalogue, and each shard's segments and indexes."""
