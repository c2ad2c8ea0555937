"""One `Results` → the sections of the report, as plain data that `template.html` lays out."""
