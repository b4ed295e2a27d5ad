"""Classes, assignments, reports and exports: what an instructor does."""
