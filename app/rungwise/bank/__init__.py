"""YAML files to checked exercises, ladders and cards."""
