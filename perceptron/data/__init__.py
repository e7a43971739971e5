"""Built-in and random data sets, feature scaling, and tables for export. Files are read in `tables`."""
