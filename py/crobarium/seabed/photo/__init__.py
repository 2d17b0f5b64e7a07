"""A photo as a seabed's bed: its small copy, the tables that are made of it, and the press that prints its colours."""
