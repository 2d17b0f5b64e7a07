"""What the wild brings to the school: its teacher, its stands and its measure of fitness."""
