"""A server's defaults and its open tables, for its managers."""
