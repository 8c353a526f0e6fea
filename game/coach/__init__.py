"""Reviews and hints. A move is judged on what its player could know, and by the round's points alone."""
