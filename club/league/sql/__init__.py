"""The league's SQL."""
