"""Has a release write down what it does, as a new folder of `tests/promises/releases`.

Run it from the repository's root, with a Python in which the release and its `all` extra are installed:

    python -m tests.promises.making 2

It uses only the public interface, and the pages' own forms for decks, packs, reviews and studies.
"""
