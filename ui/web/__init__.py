"""The pages that phones and extra desks open on the hall's network."""
