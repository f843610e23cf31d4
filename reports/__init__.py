"""What is printed or exported: builders describe a report once, renderers write it."""

__all__: list[str] = []
