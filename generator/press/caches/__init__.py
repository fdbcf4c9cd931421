"""Work that WeasyPrint would do again, remembered: styles, lines of type and drawings.

No page is the same in two cases, but most of what is on it is. `stand_ins.py` lists the inner
functions of WeasyPrint that these modules answer for. That ties them to one release.
"""
