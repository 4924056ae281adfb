"""The rules as a newcomer reads them, the lessons and the puzzles."""
