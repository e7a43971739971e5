"""Reading samples from files, as people really save them.

source.py and workbook.py give rows of cells, sheet.py finds the table among them, layout.py decides
what each column is, and classes.py which class is +1. table.py puts these together.
"""
