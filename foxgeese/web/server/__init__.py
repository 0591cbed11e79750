"""What runs the app: the processes, their settings and the queue for searches."""
