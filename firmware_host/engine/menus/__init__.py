"""Everything between the games: menus, the lobby, options, pairing and the lock."""
