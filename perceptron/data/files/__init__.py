"""Reading samples from files, as people really save them.

forms.py tells a file's form. source.py and workbook.py give rows of cells, heading.py and sheet.py
find the table among them, layout.py decides what each column is, and classes.py which class is +1.
table.py puts these together.
"""
