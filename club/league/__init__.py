"""What outlasts a game in a server: ratings, statistics, seasons and the daily deal."""
