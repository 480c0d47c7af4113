"""The voyage's chart and its stops, and sure sinkings without end."""
