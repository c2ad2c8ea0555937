"""Result files → one `Results` → flat tables, a workbook and plot images."""
