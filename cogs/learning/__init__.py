"""Help, the rules, the tutorial, the judge and the coach."""
