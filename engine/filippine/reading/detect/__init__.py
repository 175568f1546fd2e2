"""Choose how to read a list. `proposer` weighs the evidence for each reading, and `decision` picks one."""
