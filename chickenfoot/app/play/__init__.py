"""One device's place at a table: a Sight and what is picked up, as a view and in words."""
