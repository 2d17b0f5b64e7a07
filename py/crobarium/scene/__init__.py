"""What a picture is made of: colours, marks and the scene that a painter is handed."""
