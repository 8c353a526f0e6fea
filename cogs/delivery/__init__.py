"""Sends what Discord is owed, and keeps open hands true."""
