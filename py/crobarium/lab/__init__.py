"""The Python API: a thin layer over the session that the page uses. None of it is in the page's download."""
