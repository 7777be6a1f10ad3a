"""Drawings. The screen's process and the phones' each keep an album, and copy it to the other.

One of the two also saves it, so neither the strokes nor their writes reach the daemon.
"""
