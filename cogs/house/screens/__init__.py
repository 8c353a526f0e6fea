"""The rules screen is in `rules`, and the forms that it opens are in `forms`."""
