"""The second series: vistas, each composed of a subject, a gesture, a distance, a light and one event."""
