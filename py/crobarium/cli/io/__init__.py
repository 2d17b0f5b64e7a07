"""Reading arguments and lists, writing files safely, and showing the progress of work."""
