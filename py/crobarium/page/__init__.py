"""What the page's worker calls, and the menus, status and exports that it is given."""
