"""Programs written for a release, and what was stored with it, keep working.

Each folder of `releases/` holds what one release did, written down by that release itself (see `making`). The tests
ask the same of today's code. More fields, flags and names are welcome; none may go or change. So a folder is never
made again: when a test here fails, mend the code.
"""
