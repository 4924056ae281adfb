"""What every request meets: who is asking, the limits, and how a refusal is answered."""
