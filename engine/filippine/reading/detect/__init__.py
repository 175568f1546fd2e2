"""The evidence on how to read a list: `proposer` weighs each reading, and `judge` looks it over."""
