"""What only locks, projects and the Gallery need. The page downloads it on first use."""
