"""What every screen is built from: nodes, messages, effects and jobs."""
