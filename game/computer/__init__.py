"""Computer players. They get the view of their seat and nothing else."""
