"""Turns the files that people keep into a game's packs, by what they hold and never by their names.

    file -> formats -> sheets or JSON -> reader -> records -> a game's entries -> Pack
                                           `-> an account of what was left out

A game's `packs` part is a `Shelf`. Its `Schema` gives the fields, with their names in each
language, and says how to read what has no names, such as a typed quiz or a list of words.
"""
