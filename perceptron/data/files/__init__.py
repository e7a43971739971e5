"""Reading samples from files, as people really save them. table.py puts these steps together:

bytes to rows     file_formats.py picks workbook.py, or text_lines.py and then arff.py, bracketed.py,
                  libsvm.py, or delimiters.py and rows.py
rows to a grid    framing.py and header.py find the table among titles and notes; grid.py holds its cells, or
                  clean_grid.py if nothing in it is awkward; number_formats.py reads a cell
grid to x and y   column.py and column_roles.py find the label and the features; classes.py and class_names.py
                  which class is +1; gaps.py the rows with a missing value

For the page, preview.py shows a file's corner, and long_files.py and label_scan.py look through the rest.
"""
