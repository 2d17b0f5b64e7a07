"""What only locks, projects and the Explore page need. The page downloads it on first use."""
