"""Words and a finger's strokes: lines of fresh mat that crobes come and graze. The page downloads it on first use."""
