"""A reader that goes wrong in the way that the file's name says."""

import os
import time


def read(path):
    match path.name:
        case "raises":
            raise TypeError
        case "exits":
            raise SystemExit
        case "aborts":
            os.abort()
        case "swells":
            return len(bytearray(2**30))
        case "hangs":
            time.sleep(600)
    return path.name
