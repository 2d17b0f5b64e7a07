"""The free wild's second series. Its crobes swim round a plain torus, which the look drapes over a form."""
