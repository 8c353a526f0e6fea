"""What a server keeps: tables, seats, clocks and standing orders. Nothing here knows Discord."""
