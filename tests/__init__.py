"""A real package, or the stray `tests` that pgx installs would be imported in its place."""
