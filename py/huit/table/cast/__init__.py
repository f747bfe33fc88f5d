"""Who sits at the table, as characters."""
