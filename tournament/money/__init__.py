"""Fees, the cash box and the prizes. Every sum is a whole number of cents."""
