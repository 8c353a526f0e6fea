"""The database, its migrations and its backups. It knows no feature."""
