"""Worksheets and reports, laid out as pages of HTML that print alike on A4 and Letter."""
